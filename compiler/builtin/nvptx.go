package builtin

// nvvm is sorted by name.
var nvvm = []Builtin{}

// nvptxSync holds the one NVPTX builtin that does not start with __nvvm_.
var nvptxSync = []Builtin{{"threads", "void()", "", "padded nvvm.barrier.cta.sync.aligned.all", 0}}
