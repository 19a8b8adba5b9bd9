package llvmgen

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// The code of a cleanup is written once. A jump that leaves its scope stores the
// number of its destination in a slot and goes to that code, after which a switch
// on the slot sends it on. The number 0 stands for reaching the end of the scope.

// cleanupState is the stack of what must be done on leaving the open scopes.
type cleanupState struct {
	cleanups []*cleanup
	// extended holds the cleanups that outlive the current full expression.
	extended []func()
	// forwardJumps are the gotos out of a cleanup's scope whose labels have not been seen.
	forwardJumps []*forwardJump
	// conditionStart is the block that the outermost conditional operator branches from, while one of its arms is written.
	conditionStart *ir.Block

	throws     bool // some call may throw
	unfinished int  // counts the open constructions that an exception would have to undo

	destinations int64
	selector     address  // the slot; it is made when first needed
	selectorUses []placed // its loads and stores
	unreachable  *ir.Block
}

// A cleanup is something to do on leaving a scope, and the jumps that wait for it.
type cleanup struct {
	emit      func()
	entry     *ir.Block
	arrivals  []*destination // jumps that end right after this cleanup
	passes    int            // through how many more cleanups the furthest jump goes on
	firstJump int            // forwardJumps from here on started within the scope
}

// A destination is a block that a jump may reach from within inner scopes.
type destination struct {
	block  *ir.Block
	depth  int // of the cleanup stack there, or unplaced
	number int64
}

const unplaced = -1

// A forwardJump is a goto whose depth is unknown. It is led through each cleanup that ends before its label is seen.
type forwardJump struct {
	to      *destination // nil once resolved
	from    *ir.Block
	reached *ir.Block // the end of the last cleanup that it has been led through
}

func (f *function) destinationHere(name string) *destination {
	f.destinations++
	return &destination{build.NewBlock(name), len(f.cleanups), f.destinations}
}

// pushCleanup has emit run whenever control leaves the current scope.
func (f *function) pushCleanup(emit func()) {
	f.cleanups = append(f.cleanups, &cleanup{emit: emit, firstJump: len(f.forwardJumps)})
}

// guarded returns a cleanup that runs emit only if control has passed this point. Outside a conditional operator that is emit itself.
func (f *function) guarded(emit func()) func() {
	if f.conditionStart == nil {
		return emit
	}
	flag := f.stackSlot(build.I1, 1, "cleanup.cond")
	f.b.In(f.conditionStart, func() { f.storeRaw(build.Bool(false), flag) })
	f.storeRaw(build.Bool(true), flag)
	return func() {
		action, done := build.NewBlock("cleanup.action"), build.NewBlock("cleanup.done")
		f.b.CondBr(f.loadRaw(flag, "cleanup.is_active"), action, done)
		f.startBlock(action)
		emit()
		f.startBlock(done)
	}
}

// conditionally writes one arm of a conditional operator that began in the block start.
func (f *function) conditionally(start *ir.Block, emit func()) {
	if f.conditionStart == nil {
		f.conditionStart = start
		defer func() { f.conditionStart = nil }()
	}
	emit()
}

// scoped runs emit and then the cleanups that it pushed. It serves for full expressions too.
func (f *function) scoped(emit func()) {
	depth, extended, stackSaved := len(f.cleanups), len(f.extended), f.stackSaved
	f.stackSaved = false
	emit()
	f.stackSaved = stackSaved
	f.popCleanups(depth)
	for _, emit := range f.extended[extended:] {
		f.pushCleanup(emit)
	}
	f.extended = f.extended[:extended]
}

func (c *cleanup) start() *ir.Block {
	if c.entry == nil {
		c.entry = build.NewBlock("cleanup")
	}
	return c.entry
}

func (f *function) selectorSlot() address {
	if f.selector.ptr == nil {
		f.selector = f.alloca(build.I32, 4, "cleanup.dest.slot")
	}
	return f.selector
}

func (f *function) setSelector(block *ir.Block, number int64) {
	f.b.In(block, func() {
		f.selectorUses = append(f.selectorUses, placed{f.storeRaw(build.Int(build.I32, number), f.selectorSlot()), block})
	})
}

// switchOnSelector ends a block with a switch that has no cases yet.
func (f *function) switchOnSelector(block, otherwise *ir.Block) {
	f.b.In(block, func() {
		number := f.loadRaw(f.selectorSlot(), "cleanup.dest")
		f.selectorUses = append(f.selectorUses, placed{number, block})
		f.b.Switch(number, otherwise)
	})
}

func (f *function) addArrival(block *ir.Block, to *destination) {
	f.fn.AddCase(block, build.Int(build.I32, to.number), to.block)
}

// jump leaves the current block for a destination, by way of the cleanups between.
func (f *function) jump(to *destination) {
	from, top := f.b.Block, len(f.cleanups)
	if from == nil {
		return
	}
	f.branch(to.block)
	switch {
	case top == 0 || top <= to.depth:
	case to.depth == unplaced:
		f.forwardJumps = append(f.forwardJumps, &forwardJump{to: to, from: from})
	default:
		f.divert(from, to, f.cleanups[top-1].start())
		for i := top - 1; i > to.depth && f.cleanups[i].passes < i-to.depth; i-- {
			f.cleanups[i].passes = i - to.depth
		}
		if last := f.cleanups[to.depth]; !slices.Contains(last.arrivals, to) {
			last.arrivals = append(last.arrivals, to)
		}
	}
}

func (f *function) divert(from *ir.Block, to *destination, entry *ir.Block) {
	f.setSelector(from, to.number)
	f.fn.Retarget(from, to.block, entry)
}

// popCleanups writes the cleanups above a depth.
func (f *function) popCleanups(depth int) {
	for len(f.cleanups) > depth {
		c := f.cleanups[len(f.cleanups)-1]
		f.cleanups = f.cleanups[:len(f.cleanups)-1]
		if current := f.b.Block; c.passes > 0 || len(c.arrivals) > 0 || len(f.forwardJumps) > c.firstJump || current != nil && current.Term != nil {
			f.sharedCleanup(c, len(f.cleanups) > depth)
		} else if f.abandonEntry(c); current != nil {
			c.emit()
		}
		f.dropResolvedJumps()
	}
}

// abandonEntry undoes the leading of forward jumps on to a cleanup, all of whose labels turned out to be within its scope.
func (f *function) abandonEntry(c *cleanup) {
	for _, source := range slices.Backward(slices.Clone(f.fn.BranchesTo(c.entry))) {
		f.fn.Retarget(source, c.entry, f.unreachableBlock())
		if term, ok := source.Term.(*ir.TermSwitch); ok && len(term.Cases) == 1 {
			load := placed{term.X.(ir.Instruction), source}
			f.fn.Terminate(source, &ir.TermBr{Target: term.Cases[0].Target})
			f.remove(load)
			f.selectorUses = slices.DeleteFunc(f.selectorUses, func(use placed) bool { return use.inst == load.inst })
		}
	}
}

// sharedCleanup writes a cleanup that jumps lead to. more says that the end of the scope goes on to the next cleanup too.
func (f *function) sharedCleanup(c *cleanup, more bool) {
	fallsIn, entry := f.b.Block != nil, c.start()
	if fallsIn && f.b.Block.Term == nil {
		f.setSelector(f.b.Block, 0)
	}
	f.startBlock(entry)
	jumps := f.forwardJumps[min(c.firstJump, len(f.forwardJumps)):]
	direct := c.passes == 0 && len(jumps) == 0 && !fallsIn && len(c.arrivals) == 1
	if direct {
		f.dropLoneSelector()
	}
	c.emit()
	end := f.b.Block
	var next *ir.Block
	if direct {
		f.b.Br(c.arrivals[0].block)
	} else {
		next = f.dispatch(c, fallsIn, more, jumps)
	}
	for _, jump := range jumps {
		if jump.to != nil && jump.reached == nil {
			f.divert(jump.from, jump.to, entry)
		}
		jump.reached = end
	}
	if next != nil {
		f.startBlock(next)
	} else if !fallsIn {
		f.b.Block = nil
	}
	f.mergeIntoOnlySource(entry, jumps)
}

// dispatch ends a cleanup by sending each path on, and returns the block that follows the scope, if one starts here.
func (f *function) dispatch(c *cleanup, fallsIn, more bool, jumps []*forwardJump) (next *ir.Block) {
	end, outermost := f.b.Block, len(f.cleanups) == 0
	var onward *ir.Block
	if c.passes > 0 || fallsIn && more || len(jumps) > 0 && !outermost {
		onward = f.cleanups[len(f.cleanups)-1].start()
	}
	if len(c.arrivals) == 0 && (!fallsIn || more) && (len(jumps) == 0 || !outermost) {
		f.fn.Terminate(end, &ir.TermBr{Target: onward})
		return nil
	}
	if onward == nil {
		onward = f.unreachableBlock()
	}
	f.switchOnSelector(end, onward)
	if fallsIn && !more {
		next = build.NewBlock("cleanup.cont")
		f.addArrival(end, &destination{block: next})
	}
	arrivals := c.arrivals
	for _, jump := range jumps {
		if outermost && jump.to != nil && !slices.Contains(arrivals, jump.to) {
			arrivals = append(arrivals, jump.to)
		}
	}
	for _, to := range arrivals {
		f.addArrival(end, to)
	}
	return next
}

func (f *function) unreachableBlock() *ir.Block {
	if f.unreachable == nil {
		f.unreachable = build.NewBlock("unreachable")
		f.unreachable.Term = &ir.TermUnreachable{}
	}
	return f.unreachable
}

// dropLoneSelector removes the slot if one store is all that it has seen.
func (f *function) dropLoneSelector() {
	if f.selectorSlot(); len(f.selectorUses) != 1 {
		return
	}
	f.remove(f.selectorUses[0])
	home := &f.frameCasts
	if _, uncast := f.selector.ptr.(*ir.InstAlloca); uncast {
		home = &f.allocas
	}
	f.fn.RemoveInst(home, f.selector.ptr.(ir.Instruction))
	f.selector, f.selectorUses = address{}, nil
}

// mergeIntoOnlySource appends the start of a cleanup to the block that jumps to it, if there is just one.
func (f *function) mergeIntoOnlySource(entry *ir.Block, jumps []*forwardJump) {
	sources := f.fn.BranchesTo(entry)
	if len(sources) != 1 || !endsInJump(sources[0]) {
		return
	}
	source := sources[0]
	f.fn.Merge(source, entry)
	if f.b.Block == entry {
		f.b.Block = source
	}
	for _, jump := range jumps {
		if jump.reached == entry {
			jump.reached = source
		}
	}
}

// resolveJumps lets the forward jumps to a label that has just been placed leave the cleanups that they were led through.
func (f *function) resolveJumps(to *destination) {
	var done []*ir.Block
	for _, jump := range f.forwardJumps {
		if jump.to != to {
			continue
		}
		if jump.to = nil; jump.reached == nil || slices.Contains(done, jump.reached) {
			continue
		}
		done = append(done, jump.reached)
		if endsInJump(jump.reached) {
			f.switchOnSelector(jump.reached, build.Successors(jump.reached)[0])
		}
		f.addArrival(jump.reached, to)
	}
	f.dropResolvedJumps()
}

func (f *function) dropResolvedJumps() {
	if len(f.cleanups) == 0 {
		f.forwardJumps = nil
		return
	}
	keep := len(f.forwardJumps)
	for keep > f.cleanups[len(f.cleanups)-1].firstJump && f.forwardJumps[keep-1].to == nil {
		keep--
	}
	f.forwardJumps = f.forwardJumps[:keep]
}
