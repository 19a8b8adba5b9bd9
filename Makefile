VERSION ?= 0.1.0
LINKS := not count split-file golit-cc
SYSTEMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64
GO_BUILD := CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)'
PYTHON_SOURCES := lit/config/python/embedded

.PHONY: build test lint lint-python bench conformance dist clean

build:
	$(GO_BUILD) -o bin/ ./cmd/...
	for name in $(LINKS); do ln -sf golit bin/$$name; done

test:
	go test ./...

lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./...
	go tool staticcheck ./...

# Needs ruff and mypy.
lint-python:
	ruff check --no-cache $(PYTHON_SOURCES)
	mypy --strict --cache-dir=/dev/null $(PYTHON_SOURCES)

# Races golit against LLVM 22. RACES is a regular expression that picks some.
bench: build
	go run ./bench '$(RACES)'

# Scores the compiler core on the GPU tests of the llvm-project checkout at LLVM.
conformance:
	@test -d '$(LLVM)/clang/test' || { echo 'usage: make conformance LLVM=path/to/llvm-project'; exit 2; }
	go run ./bench/conformance '$(LLVM)/clang/test'

# Archives hold only tracked files. Windows has no links, so there the small tools are "golit tool NAME".
dist:
	rm -rf dist
	set -e; for system in $(SYSTEMS); do \
	  name=golit-$(VERSION)-$$system; \
	  GOOS=$${system%-*} GOARCH=$${system#*-} $(GO_BUILD) -o dist/$$name/bin/ ./cmd/...; \
	  git ls-files -z suites docs '*.md' ':!:tests' | tar --null -cf - -T - | tar -xf - -C dist/$$name; \
	  case $$system in \
	    windows-*) (cd dist && zip -qr $$name.zip $$name);; \
	    *) for link in $(LINKS); do ln -s golit dist/$$name/bin/$$link; done; tar -czf dist/$$name.tar.gz -C dist $$name;; \
	  esac; \
	  rm -r dist/$$name; \
	done
	cd dist && shasum -a 256 golit-* > SHA256SUMS

clean:
	rm -rf bin dist
