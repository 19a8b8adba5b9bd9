//go:build !linux

package proc

func becomeSubreaper() bool { return false }
func ownChildren() []int    { return nil }
func (*reaper) sweep()      {}
func (*reaper) killAll()    {}
