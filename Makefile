VERSION ?= 0.1.0
LINKS := not count split-file golit-cc
GO_BUILD := CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)'

.PHONY: build test lint bench conformance dist clean

build:
	$(GO_BUILD) -o bin/ ./cmd/...
	for name in $(LINKS); do ln -sf golit bin/$$name; done

test:
	go test ./...

lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./...
	go tool staticcheck ./...

clean:
	rm -rf bin dist
