package build

// amdgpuIntrinsics is in the format that intrinsic.go gives.
const amdgpuIntrinsics = `
amdgcn.add.max.i32 - total | | | | | immarg
amdgcn.add.max.u32 - total | | | | | immarg
amdgcn.add.min.i32 - total | | | | | immarg
amdgcn.add.min.u32 - total | | | | | immarg
amdgcn.alignbyte - pure
amdgcn.ashr.pk.i8.i32 - total
amdgcn.ashr.pk.u8.i32 - total
amdgcn.ballot r convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
amdgcn.bitop3 r total | | | | | immarg
amdgcn.buffer.wbinvl1 - default
amdgcn.buffer.wbinvl1.vol - default
amdgcn.class 0 total
amdgcn.cluster.id.x - pure | noundef
amdgcn.cluster.id.y - pure | noundef
amdgcn.cluster.id.z - pure | noundef
amdgcn.cluster.load.async.to.lds.b128 - nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | readonly captures(none) | writeonly captures(none) | immarg | immarg
amdgcn.cluster.load.async.to.lds.b32 - nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | readonly captures(none) | writeonly captures(none) | immarg | immarg
amdgcn.cluster.load.async.to.lds.b64 - nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | readonly captures(none) | writeonly captures(none) | immarg | immarg
amdgcn.cluster.load.async.to.lds.b8 - nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | readonly captures(none) | writeonly captures(none) | immarg | immarg
amdgcn.cluster.load.b128 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | readonly captures(none) | immarg
amdgcn.cluster.load.b32 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | readonly captures(none) | immarg
amdgcn.cluster.load.b64 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | readonly captures(none) | immarg
amdgcn.cluster.workgroup.flat.id - nounwind speculatable memory(none)
amdgcn.cluster.workgroup.id.x - pure | noundef
amdgcn.cluster.workgroup.id.y - pure | noundef
amdgcn.cluster.workgroup.id.z - pure | noundef
amdgcn.cluster.workgroup.max.flat.id - nounwind speculatable memory(none)
amdgcn.cluster.workgroup.max.id.x - pure | noundef
amdgcn.cluster.workgroup.max.id.y - pure | noundef
amdgcn.cluster.workgroup.max.id.z - pure | noundef
amdgcn.cooperative.atomic.load.16x8B 0 convergent nocallback nofree nounwind memory(read) | | readonly captures(none) | immarg
amdgcn.cooperative.atomic.load.32x4B 0 convergent nocallback nofree nounwind memory(read) | | readonly captures(none) | immarg
amdgcn.cooperative.atomic.load.8x16B 0 convergent nocallback nofree nounwind memory(read) | | readonly captures(none) | immarg
amdgcn.cooperative.atomic.store.16x8B 0 convergent nocallback nofree nounwind memory(write) | | writeonly captures(none) | | immarg
amdgcn.cooperative.atomic.store.32x4B 0 convergent nocallback nofree nounwind memory(write) | | writeonly captures(none) | | immarg
amdgcn.cooperative.atomic.store.8x16B 0 convergent nocallback nofree nounwind memory(write) | | writeonly captures(none) | | immarg
amdgcn.cos r total
amdgcn.cubeid - total
amdgcn.cubema - total
amdgcn.cubesc - total
amdgcn.cubetc - total
amdgcn.cvt.f16.bf8 - total | | | immarg
amdgcn.cvt.f16.fp8 - default memory(none) | | | immarg
amdgcn.cvt.f32.bf8 - default memory(none) | | | immarg
amdgcn.cvt.f32.fp8 - default memory(none) | | | immarg
amdgcn.cvt.f32.fp8.e5m3 - default memory(none) | | | immarg
amdgcn.cvt.off.f32.i4 - total
amdgcn.cvt.pk.bf8.f16 - total
amdgcn.cvt.pk.bf8.f32 - total | | | | | immarg
amdgcn.cvt.pk.f16.bf8 - total
amdgcn.cvt.pk.f16.fp8 - total
amdgcn.cvt.pk.f32.bf8 - total | | | immarg
amdgcn.cvt.pk.f32.fp8 - total | | | immarg
amdgcn.cvt.pk.fp8.f16 - total
amdgcn.cvt.pk.fp8.f32 - total | | | | | immarg
amdgcn.cvt.pk.fp8.f32.e5m3 - total | | | | | immarg
amdgcn.cvt.pk.i16 - total
amdgcn.cvt.pk.u16 - total
amdgcn.cvt.pk.u8.f32 - total
amdgcn.cvt.pknorm.i16 - total
amdgcn.cvt.pknorm.u16 - total
amdgcn.cvt.pkrtz - total
amdgcn.cvt.scale.pk16.bf16.bf6 - default convergent nocreateundeforpoison memory(none) | | | | immarg range(i32 0, 16)
amdgcn.cvt.scale.pk16.bf16.fp6 - default convergent nocreateundeforpoison memory(none) | | | | immarg range(i32 0, 16)
amdgcn.cvt.scale.pk16.f16.bf6 - default convergent nocreateundeforpoison memory(none) | | | | immarg range(i32 0, 16)
amdgcn.cvt.scale.pk16.f16.fp6 - default convergent nocreateundeforpoison memory(none) | | | | immarg range(i32 0, 16)
amdgcn.cvt.scale.pk16.f32.bf6 - default convergent nocreateundeforpoison memory(none) | | | | immarg range(i32 0, 16)
amdgcn.cvt.scale.pk16.f32.fp6 - default convergent nocreateundeforpoison memory(none) | | | | immarg range(i32 0, 16)
amdgcn.cvt.scale.pk8.bf16.bf8 - default convergent nocreateundeforpoison memory(none) | | | | immarg range(i32 0, 16)
amdgcn.cvt.scale.pk8.bf16.fp4 - default convergent nocreateundeforpoison memory(none) | | | | immarg range(i32 0, 16)
amdgcn.cvt.scale.pk8.bf16.fp8 - default convergent nocreateundeforpoison memory(none) | | | | immarg range(i32 0, 16)
amdgcn.cvt.scale.pk8.f16.bf8 - default convergent nocreateundeforpoison memory(none) | | | | immarg range(i32 0, 16)
amdgcn.cvt.scale.pk8.f16.fp4 - default convergent nocreateundeforpoison memory(none) | | | | immarg range(i32 0, 16)
amdgcn.cvt.scale.pk8.f16.fp8 - default convergent nocreateundeforpoison memory(none) | | | | immarg range(i32 0, 16)
amdgcn.cvt.scale.pk8.f32.bf8 - default convergent nocreateundeforpoison memory(none) | | | | immarg range(i32 0, 16)
amdgcn.cvt.scale.pk8.f32.fp4 - default convergent nocreateundeforpoison memory(none) | | | | immarg range(i32 0, 16)
amdgcn.cvt.scale.pk8.f32.fp8 - default convergent nocreateundeforpoison memory(none) | | | | immarg range(i32 0, 16)
amdgcn.cvt.scalef32.2xpk16.bf6.f32 - total
amdgcn.cvt.scalef32.2xpk16.fp6.f32 - total
amdgcn.cvt.scalef32.f16.bf8 - total | | | | | immarg range(i32 0, 4) | immarg
amdgcn.cvt.scalef32.f16.fp8 - total | | | | | immarg range(i32 0, 4) | immarg
amdgcn.cvt.scalef32.f32.bf8 - total | | | | immarg range(i32 0, 4)
amdgcn.cvt.scalef32.f32.fp8 - total | | | | immarg range(i32 0, 4)
amdgcn.cvt.scalef32.pk.bf16.bf8 - total | | | | immarg
amdgcn.cvt.scalef32.pk.bf16.fp4 - total | | | | immarg range(i32 0, 4)
amdgcn.cvt.scalef32.pk.bf16.fp8 - total | | | | immarg
amdgcn.cvt.scalef32.pk.bf8.bf16 - total | | | | | immarg
amdgcn.cvt.scalef32.pk.bf8.f16 - total | | | | | immarg
amdgcn.cvt.scalef32.pk.bf8.f32 - total | | | | | | immarg
amdgcn.cvt.scalef32.pk.f16.bf8 - total | | | | immarg
amdgcn.cvt.scalef32.pk.f16.fp4 - total | | | | immarg range(i32 0, 4)
amdgcn.cvt.scalef32.pk.f16.fp8 - total | | | | immarg
amdgcn.cvt.scalef32.pk.f32.bf8 - total | | | | immarg
amdgcn.cvt.scalef32.pk.f32.fp4 - total | | | | immarg range(i32 0, 4)
amdgcn.cvt.scalef32.pk.f32.fp8 - total | | | | immarg
amdgcn.cvt.scalef32.pk.fp4.bf16 - total | | | | | immarg range(i32 0, 4)
amdgcn.cvt.scalef32.pk.fp4.f16 - total | | | | | immarg range(i32 0, 4)
amdgcn.cvt.scalef32.pk.fp4.f32 - total | | | | | | immarg range(i32 0, 4)
amdgcn.cvt.scalef32.pk.fp8.bf16 - total | | | | | immarg
amdgcn.cvt.scalef32.pk.fp8.f16 - total | | | | | immarg
amdgcn.cvt.scalef32.pk.fp8.f32 - total | | | | | | immarg
amdgcn.cvt.scalef32.pk16.bf6.bf16 - total
amdgcn.cvt.scalef32.pk16.bf6.f16 - total
amdgcn.cvt.scalef32.pk16.bf6.f32 - total
amdgcn.cvt.scalef32.pk16.fp6.bf16 - total
amdgcn.cvt.scalef32.pk16.fp6.f16 - total
amdgcn.cvt.scalef32.pk16.fp6.f32 - total
amdgcn.cvt.scalef32.pk32.bf16.bf6 - total
amdgcn.cvt.scalef32.pk32.bf16.fp6 - total
amdgcn.cvt.scalef32.pk32.bf6.bf16 - total
amdgcn.cvt.scalef32.pk32.bf6.f16 - total
amdgcn.cvt.scalef32.pk32.f16.bf6 - total
amdgcn.cvt.scalef32.pk32.f16.fp6 - total
amdgcn.cvt.scalef32.pk32.f32.bf6 - total
amdgcn.cvt.scalef32.pk32.f32.fp6 - total
amdgcn.cvt.scalef32.pk32.fp6.bf16 - total
amdgcn.cvt.scalef32.pk32.fp6.f16 - total
amdgcn.cvt.scalef32.pk8.bf8.bf16 - total
amdgcn.cvt.scalef32.pk8.bf8.f16 - total
amdgcn.cvt.scalef32.pk8.bf8.f32 - total
amdgcn.cvt.scalef32.pk8.fp4.bf16 - total
amdgcn.cvt.scalef32.pk8.fp4.f16 - total
amdgcn.cvt.scalef32.pk8.fp4.f32 - total
amdgcn.cvt.scalef32.pk8.fp8.bf16 - total
amdgcn.cvt.scalef32.pk8.fp8.f16 - total
amdgcn.cvt.scalef32.pk8.fp8.f32 - total
amdgcn.cvt.scalef32.sr.bf8.bf16 - total | | | | | | immarg range(i32 0, 4)
amdgcn.cvt.scalef32.sr.bf8.f16 - total | | | | | | immarg range(i32 0, 4)
amdgcn.cvt.scalef32.sr.bf8.f32 - total | | | | | | immarg range(i32 0, 4)
amdgcn.cvt.scalef32.sr.fp8.bf16 - total | | | | | | immarg range(i32 0, 4)
amdgcn.cvt.scalef32.sr.fp8.f16 - total | | | | | | immarg range(i32 0, 4)
amdgcn.cvt.scalef32.sr.fp8.f32 - total | | | | | | immarg range(i32 0, 4)
amdgcn.cvt.scalef32.sr.pk.fp4.bf16 - total | | | | | | immarg range(i32 0, 4)
amdgcn.cvt.scalef32.sr.pk.fp4.f16 - total | | | | | | immarg range(i32 0, 4)
amdgcn.cvt.scalef32.sr.pk.fp4.f32 - total | | | | | | immarg range(i32 0, 4)
amdgcn.cvt.scalef32.sr.pk16.bf6.bf16 - total
amdgcn.cvt.scalef32.sr.pk16.bf6.f16 - total
amdgcn.cvt.scalef32.sr.pk16.bf6.f32 - total
amdgcn.cvt.scalef32.sr.pk16.fp6.bf16 - total
amdgcn.cvt.scalef32.sr.pk16.fp6.f16 - total
amdgcn.cvt.scalef32.sr.pk16.fp6.f32 - total
amdgcn.cvt.scalef32.sr.pk32.bf6.bf16 - total
amdgcn.cvt.scalef32.sr.pk32.bf6.f16 - total
amdgcn.cvt.scalef32.sr.pk32.bf6.f32 - total
amdgcn.cvt.scalef32.sr.pk32.fp6.bf16 - total
amdgcn.cvt.scalef32.sr.pk32.fp6.f16 - total
amdgcn.cvt.scalef32.sr.pk32.fp6.f32 - total
amdgcn.cvt.scalef32.sr.pk8.bf8.bf16 - total
amdgcn.cvt.scalef32.sr.pk8.bf8.f16 - total
amdgcn.cvt.scalef32.sr.pk8.bf8.f32 - total
amdgcn.cvt.scalef32.sr.pk8.fp4.bf16 - total
amdgcn.cvt.scalef32.sr.pk8.fp4.f16 - total
amdgcn.cvt.scalef32.sr.pk8.fp4.f32 - total
amdgcn.cvt.scalef32.sr.pk8.fp8.bf16 - total
amdgcn.cvt.scalef32.sr.pk8.fp8.f16 - total
amdgcn.cvt.scalef32.sr.pk8.fp8.f32 - total
amdgcn.cvt.sr.bf16.f32 - total | | | | | immarg
amdgcn.cvt.sr.bf8.f16 - total | | | | | immarg range(i32 0, 4)
amdgcn.cvt.sr.bf8.f32 - total | | | | | immarg
amdgcn.cvt.sr.f16.f32 - total | | | | | immarg
amdgcn.cvt.sr.fp8.f16 - total | | | | | immarg range(i32 0, 4)
amdgcn.cvt.sr.fp8.f32 - total | | | | | immarg
amdgcn.cvt.sr.fp8.f32.e5m3 - total | | | | | immarg
amdgcn.cvt.sr.pk.bf16.f32 - total
amdgcn.cvt.sr.pk.f16.f32 - total
amdgcn.dispatch.ptr - pure | noundef nonnull align 4
amdgcn.div.fixup r total
amdgcn.div.fmas r total
amdgcn.div.scale r0 total | | | | immarg
amdgcn.dot4.f32.bf8.bf8 - total
amdgcn.dot4.f32.bf8.fp8 - total
amdgcn.dot4.f32.fp8.bf8 - total
amdgcn.dot4.f32.fp8.fp8 - total
amdgcn.ds.append 0 convergent nocallback nofree nounwind willreturn memory(argmem: readwrite) | | align 4 captures(none) | immarg
amdgcn.ds.atomic.async.barrier.arrive.b64 - convergent nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
amdgcn.ds.atomic.barrier.arrive.rtn.b64 - convergent nounwind willreturn memory(argmem: readwrite) | | captures(none)
amdgcn.ds.bpermute - convergent nocallback nofree nounwind willreturn memory(none)
amdgcn.ds.bpermute.fi.b32 - convergent nocallback nofree nounwind willreturn memory(none)
amdgcn.ds.bvh.stack.push4.pop1.rtn - nocallback nofree nounwind willreturn | | | | | immarg
amdgcn.ds.bvh.stack.push8.pop1.rtn - nocallback nofree nounwind willreturn | | | | | immarg
amdgcn.ds.bvh.stack.push8.pop2.rtn - nocallback nofree nounwind willreturn | | | | | immarg
amdgcn.ds.bvh.stack.rtn - nocallback nofree nounwind willreturn | | | | | immarg
amdgcn.ds.consume 0 convergent nocallback nofree nounwind willreturn memory(argmem: readwrite) | | align 4 captures(none) | immarg
amdgcn.ds.gws.barrier - convergent nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite)
amdgcn.ds.gws.init - convergent nocallback nofree nounwind willreturn memory(inaccessiblemem: write)
amdgcn.ds.gws.sema.br - convergent nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite)
amdgcn.ds.gws.sema.p - convergent nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite)
amdgcn.ds.gws.sema.release.all - convergent nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite)
amdgcn.ds.gws.sema.v - convergent nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite)
amdgcn.ds.load.tr16.b128 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | captures(none)
amdgcn.ds.load.tr4.b64 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | captures(none)
amdgcn.ds.load.tr6.b96 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | captures(none)
amdgcn.ds.load.tr8.b64 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | captures(none)
amdgcn.ds.permute - convergent nocallback nofree nounwind willreturn memory(none)
amdgcn.ds.read.tr16.b64 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | captures(none)
amdgcn.ds.read.tr4.b64 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | captures(none)
amdgcn.ds.read.tr6.b96 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | captures(none)
amdgcn.ds.read.tr8.b64 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | captures(none)
amdgcn.ds.swizzle - convergent nocallback nofree nounwind willreturn memory(none) | | | immarg
amdgcn.endpgm - cold convergent nocallback nofree noreturn nounwind
amdgcn.exp2 r total
amdgcn.fcmp r,0 convergent nocallback nofree nounwind willreturn memory(none) | | | | immarg
amdgcn.fdot2 - total | | | | | immarg
amdgcn.fdot2.bf16.bf16 - total
amdgcn.fdot2.f16.f16 - total
amdgcn.fdot2.f32.bf16 - total | | | | | immarg
amdgcn.fdot2c.f32.bf16 - total | | | | | immarg
amdgcn.flat.load.monitor.b128 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | readonly captures(none) | immarg
amdgcn.flat.load.monitor.b32 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | readonly captures(none) | immarg
amdgcn.flat.load.monitor.b64 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | readonly captures(none) | immarg
amdgcn.flat.prefetch - nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | captures(none) | immarg
amdgcn.fmed3 r total
amdgcn.fract r total
amdgcn.frexp.exp r,0 total
amdgcn.frexp.mant r total
amdgcn.global.load.async.to.lds.b128 - nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | readonly captures(none) | writeonly captures(none) | immarg | immarg
amdgcn.global.load.async.to.lds.b32 - nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | readonly captures(none) | writeonly captures(none) | immarg | immarg
amdgcn.global.load.async.to.lds.b64 - nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | readonly captures(none) | writeonly captures(none) | immarg | immarg
amdgcn.global.load.async.to.lds.b8 - nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | readonly captures(none) | writeonly captures(none) | immarg | immarg
amdgcn.global.load.lds - nocallback nofree nounwind willreturn | | captures(none) | captures(none) | immarg | immarg | immarg
amdgcn.global.load.monitor.b128 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | readonly captures(none) | immarg
amdgcn.global.load.monitor.b32 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | readonly captures(none) | immarg
amdgcn.global.load.monitor.b64 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | readonly captures(none) | immarg
amdgcn.global.load.tr.b128 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | captures(none)
amdgcn.global.load.tr.b64 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | captures(none)
amdgcn.global.load.tr4.b64 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | captures(none)
amdgcn.global.load.tr6.b96 r convergent nocallback nofree nounwind willreturn memory(argmem: read) | | captures(none)
amdgcn.global.prefetch - nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | captures(none) | immarg
amdgcn.global.store.async.from.lds.b128 - nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | writeonly captures(none) | readonly captures(none) | immarg | immarg
amdgcn.global.store.async.from.lds.b32 - nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | writeonly captures(none) | readonly captures(none) | immarg | immarg
amdgcn.global.store.async.from.lds.b64 - nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | writeonly captures(none) | readonly captures(none) | immarg | immarg
amdgcn.global.store.async.from.lds.b8 - nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | writeonly captures(none) | readonly captures(none) | immarg | immarg
amdgcn.groupstaticsize - pure | noundef
amdgcn.icmp r,0 convergent nocallback nofree nounwind willreturn memory(none) | | | | immarg
amdgcn.iglp.opt - convergent nocallback nofree nounwind willreturn | | immarg
amdgcn.image.bvh.dual.intersect.ray - nocallback nofree nounwind willreturn memory(read)
amdgcn.image.bvh.intersect.ray 0,3 default memory(read)
amdgcn.image.bvh8.intersect.ray - nocallback nofree nounwind willreturn memory(read)
amdgcn.image.gather4.lz.2d r,1,3,4 default memory(read) | | immarg | | | | | immarg | immarg | immarg
amdgcn.image.load.1d r,0,2 default memory(read) | | immarg | | | immarg | immarg
amdgcn.image.load.1darray r,0,3 default memory(read) | | immarg | | | | immarg | immarg
amdgcn.image.load.2d r,0,3 default memory(read) | | immarg | | | | immarg | immarg
amdgcn.image.load.2darray r,0,4 default memory(read) | | immarg | | | | | immarg | immarg
amdgcn.image.load.3d r,0,4 default memory(read) | | immarg | | | | | immarg | immarg
amdgcn.image.load.cube r,0,4 default memory(read) | | immarg | | | | | immarg | immarg
amdgcn.image.load.mip.1d r,0,3 default memory(read) | | immarg | | | | immarg | immarg
amdgcn.image.load.mip.1darray r,0,4 default memory(read) | | immarg | | | | | immarg | immarg
amdgcn.image.load.mip.2d r,0,4 default memory(read) | | immarg | | | | | immarg | immarg
amdgcn.image.load.mip.2darray r,0,5 default memory(read) | | immarg | | | | | | immarg | immarg
amdgcn.image.load.mip.3d r,0,5 default memory(read) | | immarg | | | | | | immarg | immarg
amdgcn.image.load.mip.cube r,0,5 default memory(read) | | immarg | | | | | | immarg | immarg
amdgcn.image.sample.1d r,1,2,3 default convergent memory(read) | | immarg | | | | immarg | immarg | immarg
amdgcn.image.sample.1darray r,1,3,4 default convergent memory(read) | | immarg | | | | | immarg | immarg | immarg
amdgcn.image.sample.2d r,1,3,4 default convergent memory(read) | | immarg | | | | | immarg | immarg | immarg
amdgcn.image.sample.2darray r,1,4,5 default convergent memory(read) | | immarg | | | | | | immarg | immarg | immarg
amdgcn.image.sample.3d r,1,4,5 default convergent memory(read) | | immarg | | | | | | immarg | immarg | immarg
amdgcn.image.sample.cube r,1,4,5 default convergent memory(read) | | immarg | | | | | | immarg | immarg | immarg
amdgcn.image.sample.d.1d r,1,2,4,5 default memory(read) | | immarg | | | | | | immarg | immarg | immarg
amdgcn.image.sample.d.1darray r,1,2,5,6 default memory(read) | | immarg | | | | | | | immarg | immarg | immarg
amdgcn.image.sample.d.2d r,1,2,7,8 default memory(read) | | immarg | | | | | | | | | immarg | immarg | immarg
amdgcn.image.sample.d.2darray r,1,2,8,9 default memory(read) | | immarg | | | | | | | | | | immarg | immarg | immarg
amdgcn.image.sample.d.3d r,1,2,10,11 default memory(read) | | immarg | | | | | | | | | | | | immarg | immarg | immarg
amdgcn.image.sample.l.1d r,1,3,4 default memory(read) | | immarg | | | | | immarg | immarg | immarg
amdgcn.image.sample.l.1darray r,1,4,5 default memory(read) | | immarg | | | | | | immarg | immarg | immarg
amdgcn.image.sample.l.2d r,1,4,5 default memory(read) | | immarg | | | | | | immarg | immarg | immarg
amdgcn.image.sample.l.2darray r,1,5,6 default memory(read) | | immarg | | | | | | | immarg | immarg | immarg
amdgcn.image.sample.l.3d r,1,5,6 default memory(read) | | immarg | | | | | | | immarg | immarg | immarg
amdgcn.image.sample.l.cube r,1,5,6 default memory(read) | | immarg | | | | | | | immarg | immarg | immarg
amdgcn.image.sample.lz.1d r,1,2,3 default memory(read) | | immarg | | | | immarg | immarg | immarg
amdgcn.image.sample.lz.1darray r,1,3,4 default memory(read) | | immarg | | | | | immarg | immarg | immarg
amdgcn.image.sample.lz.2d r,1,3,4 default memory(read) | | immarg | | | | | immarg | immarg | immarg
amdgcn.image.sample.lz.2darray r,1,4,5 default memory(read) | | immarg | | | | | | immarg | immarg | immarg
amdgcn.image.sample.lz.3d r,1,4,5 default memory(read) | | immarg | | | | | | immarg | immarg | immarg
amdgcn.image.sample.lz.cube r,1,4,5 default memory(read) | | immarg | | | | | | immarg | immarg | immarg
amdgcn.image.store.1d 0,1,3 default memory(write) | | | immarg | | | immarg | immarg
amdgcn.image.store.1darray 0,1,4 default memory(write) | | | immarg | | | | immarg | immarg
amdgcn.image.store.2d 0,1,4 default memory(write) | | | immarg | | | | immarg | immarg
amdgcn.image.store.2darray 0,1,5 default memory(write) | | | immarg | | | | | immarg | immarg
amdgcn.image.store.3d 0,1,5 default memory(write) | | | immarg | | | | | immarg | immarg
amdgcn.image.store.cube 0,1,5 default memory(write) | | | immarg | | | | | immarg | immarg
amdgcn.image.store.mip.1d 0,1,4 default memory(write) | | | immarg | | | | immarg | immarg
amdgcn.image.store.mip.1darray 0,1,5 default memory(write) | | | immarg | | | | | immarg | immarg
amdgcn.image.store.mip.2d 0,1,5 default memory(write) | | | immarg | | | | | immarg | immarg
amdgcn.image.store.mip.2darray 0,1,6 default memory(write) | | | immarg | | | | | | immarg | immarg
amdgcn.image.store.mip.3d 0,1,6 default memory(write) | | | immarg | | | | | | immarg | immarg
amdgcn.image.store.mip.cube 0,1,6 default memory(write) | | | immarg | | | | | | immarg | immarg
amdgcn.implicitarg.ptr - pure | noundef align 4
amdgcn.interp.mov - pure | | immarg | immarg | immarg
amdgcn.interp.p1 - pure | | | immarg | immarg
amdgcn.interp.p1.f16 - pure | | | immarg | immarg | immarg
amdgcn.interp.p2 - pure | | | | immarg | immarg
amdgcn.interp.p2.f16 - pure | | | | immarg | immarg | immarg
amdgcn.inverse.ballot 0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
amdgcn.is.private - total
amdgcn.is.shared - total
amdgcn.kernarg.segment.ptr - pure | noundef align 4
amdgcn.lerp - total
amdgcn.load.to.lds 0 nocallback nofree nounwind willreturn memory(argmem: readwrite) | | readonly captures(none) | writeonly captures(none) | immarg | immarg | immarg
amdgcn.log r total
amdgcn.log.clamp r total
amdgcn.make.buffer.rsrc r,0 total | | readnone
amdgcn.mbcnt.hi - default nocreateundeforpoison memory(none)
amdgcn.mbcnt.lo - default nocreateundeforpoison memory(none)
amdgcn.mfma.f32.16x16x16bf16.1k - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.16x16x16f16 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.16x16x1f32 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.16x16x2bf16 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.16x16x32.bf16 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.16x16x32.bf8.bf8 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.16x16x32.bf8.fp8 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.16x16x32.f16 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.16x16x32.fp8.bf8 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.16x16x32.fp8.fp8 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.16x16x4bf16.1k - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.16x16x4f16 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.16x16x4f32 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.16x16x8.xf32 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.16x16x8bf16 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.32x32x16.bf16 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.32x32x16.bf8.bf8 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.32x32x16.bf8.fp8 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.32x32x16.f16 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.32x32x16.fp8.bf8 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.32x32x16.fp8.fp8 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.32x32x1f32 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.32x32x2bf16 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.32x32x2f32 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.32x32x4.xf32 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.32x32x4bf16 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.32x32x4bf16.1k - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.32x32x4f16 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.32x32x8bf16.1k - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.32x32x8f16 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.4x4x1f32 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.4x4x2bf16 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.4x4x4bf16.1k - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f32.4x4x4f16 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f64.16x16x4f64 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.f64.4x4x4f64 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.i32.16x16x16i8 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.i32.16x16x32.i8 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.i32.16x16x4i8 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.i32.16x16x64.i8 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.i32.32x32x16.i8 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.i32.32x32x32.i8 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.i32.32x32x4i8 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.i32.32x32x8i8 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.i32.4x4x4i8 - default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg
amdgcn.mfma.scale.f32.16x16x128.f8f6f4 0,1 default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg | | immarg
amdgcn.mfma.scale.f32.32x32x64.f8f6f4 0,1 default convergent nocreateundeforpoison memory(none) | | | | | immarg | immarg | immarg | | immarg
amdgcn.mov.dpp8 r convergent nocallback nofree nounwind willreturn memory(none) | | | immarg
amdgcn.mqsad.pk.u16.u8 - total
amdgcn.mqsad.u32.u8 - total
amdgcn.msad.u8 - total
amdgcn.perm - nocallback nofree nounwind speculatable willreturn memory(none)
amdgcn.perm.pk16.b4.u4 - total
amdgcn.perm.pk16.b6.u4 - total
amdgcn.perm.pk16.b8.u4 - total
amdgcn.permlane.bcast - convergent nocallback nofree nounwind willreturn memory(none)
amdgcn.permlane.down - convergent nocallback nofree nounwind willreturn memory(none)
amdgcn.permlane.idx.gen - convergent nocallback nofree nounwind willreturn memory(none)
amdgcn.permlane.up - convergent nocallback nofree nounwind willreturn memory(none)
amdgcn.permlane.xor - convergent nocallback nofree nounwind willreturn memory(none)
amdgcn.permlane16 r convergent nocallback nofree nounwind willreturn memory(none) | | | | | | immarg | immarg
amdgcn.permlane16.swap - convergent nocallback nofree nounwind willreturn memory(none) | | | | immarg | immarg
amdgcn.permlane16.var - convergent nocallback nofree nounwind willreturn memory(none) | | | | | immarg | immarg
amdgcn.permlane32.swap - convergent nocallback nofree nounwind willreturn memory(none) | | | | immarg | immarg
amdgcn.permlane64 r convergent nocallback nofree nounwind willreturn memory(none)
amdgcn.permlanex16 r convergent nocallback nofree nounwind willreturn memory(none) | | | | | | immarg | immarg
amdgcn.permlanex16.var - convergent nocallback nofree nounwind willreturn memory(none) | | | | | immarg | immarg
amdgcn.pk.add.max.i16 - total | | | | | immarg
amdgcn.pk.add.max.u16 - total | | | | | immarg
amdgcn.pk.add.min.i16 - total | | | | | immarg
amdgcn.pk.add.min.u16 - total | | | | | immarg
amdgcn.prng.b32 - default nocreateundeforpoison memory(none)
amdgcn.qsad.pk.u16.u8 - total
amdgcn.queue.ptr - pure | noundef nonnull align 4
amdgcn.raw.ptr.buffer.atomic.add r nocallback nofree nounwind willreturn memory(argmem: readwrite) | | | captures(none) | | | immarg
amdgcn.raw.ptr.buffer.atomic.fadd r nocallback nofree nounwind willreturn memory(argmem: readwrite) | | | captures(none) | | | immarg
amdgcn.raw.ptr.buffer.atomic.fmax r nocallback nofree nounwind willreturn memory(argmem: readwrite) | | | captures(none) | | | immarg
amdgcn.raw.ptr.buffer.atomic.fmin r nocallback nofree nounwind willreturn memory(argmem: readwrite) | | | captures(none) | | | immarg
amdgcn.raw.ptr.buffer.load r default memory(argmem: read) | | readonly captures(none) | | | immarg
amdgcn.raw.ptr.buffer.load.lds - nocallback nofree nounwind willreturn memory(argmem: readwrite) | | readonly captures(none) | writeonly captures(none) | immarg | | | immarg | immarg
amdgcn.raw.ptr.buffer.store 0 default memory(argmem: write) | | | writeonly captures(none) | | | immarg
amdgcn.rcp r total
amdgcn.readfirstlane r convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
amdgcn.readlane r convergent nocallback nofree nounwind willreturn memory(none)
amdgcn.rsq r total
amdgcn.rsq.clamp r total
amdgcn.s.barrier - convergent nocallback nofree nounwind willreturn
amdgcn.s.barrier.init - convergent nocallback nofree nounwind willreturn
amdgcn.s.barrier.join - convergent nocallback nofree nounwind willreturn
amdgcn.s.barrier.leave - convergent nocallback nofree nounwind willreturn | | immarg
amdgcn.s.barrier.signal - convergent nocallback nofree nounwind willreturn | | immarg
amdgcn.s.barrier.signal.isfirst - convergent nocallback nofree nounwind willreturn | | immarg
amdgcn.s.barrier.signal.var - convergent nocallback nofree nounwind willreturn
amdgcn.s.barrier.wait - convergent nocallback nofree nounwind willreturn | | immarg
amdgcn.s.buffer.prefetch.data - default memory(argmem: readwrite, inaccessiblemem: readwrite) | | | immarg
amdgcn.s.cluster.barrier - convergent nocallback nofree nounwind willreturn
amdgcn.s.dcache.inv - default
amdgcn.s.dcache.inv.vol - default
amdgcn.s.dcache.wb - nocallback nofree nounwind willreturn
amdgcn.s.decperflevel - default | | immarg
amdgcn.s.get.barrier.state - convergent nocallback nofree nounwind willreturn
amdgcn.s.get.named.barrier.state - convergent nocallback nofree nounwind willreturn
amdgcn.s.getpc - pure | noundef
amdgcn.s.getreg - default | | immarg
amdgcn.s.incperflevel - default | | immarg
amdgcn.s.memrealtime - nocallback nofree nounwind willreturn
amdgcn.s.memtime - default
amdgcn.s.monitor.sleep - default | | immarg
amdgcn.s.prefetch.data 0 nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | captures(none)
amdgcn.s.sendmsg - nocallback nounwind willreturn | | immarg
amdgcn.s.sendmsg.rtn r nocallback nounwind willreturn | | immarg
amdgcn.s.sendmsghalt - nocallback nounwind | | immarg
amdgcn.s.setprio - default | | immarg
amdgcn.s.setprio.inc.wg - default | | immarg
amdgcn.s.setreg - default | | immarg
amdgcn.s.sleep - default | | immarg
amdgcn.s.sleep.var - nounwind willreturn
amdgcn.s.ttracedata - default
amdgcn.s.ttracedata.imm - default | | immarg
amdgcn.s.wait.asynccnt - nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite) | | immarg
amdgcn.s.wait.event.export.ready - nounwind willreturn
amdgcn.s.wait.tensorcnt - nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite) | | immarg
amdgcn.s.waitcnt - nocallback nofree nounwind willreturn | | immarg
amdgcn.s.wakeup.barrier - convergent nocallback nofree nounwind willreturn
amdgcn.sad.hi.u8 - total
amdgcn.sad.u16 - total
amdgcn.sad.u8 - total
amdgcn.sat.pk4.i4.i8 - total
amdgcn.sat.pk4.u4.u8 - total
amdgcn.sbfe r total
amdgcn.sched.barrier - convergent nocallback nofree nounwind willreturn | | immarg
amdgcn.sched.group.barrier - convergent nocallback nofree nounwind willreturn | | immarg | immarg | immarg
amdgcn.sdot2 - total | | | | | immarg
amdgcn.sdot4 - total | | | | | immarg
amdgcn.sdot8 - total | | | | | immarg
amdgcn.sin r total
amdgcn.smfmac.f32.16x16x128.bf8.bf8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.16x16x128.bf8.fp8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.16x16x128.fp8.bf8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.16x16x128.fp8.fp8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.16x16x32.bf16 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.16x16x32.f16 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.16x16x64.bf16 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.16x16x64.bf8.bf8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.16x16x64.bf8.fp8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.16x16x64.f16 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.16x16x64.fp8.bf8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.16x16x64.fp8.fp8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.32x32x16.bf16 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.32x32x16.f16 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.32x32x32.bf16 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.32x32x32.bf8.bf8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.32x32x32.bf8.fp8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.32x32x32.f16 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.32x32x32.fp8.bf8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.32x32x32.fp8.fp8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.32x32x64.bf8.bf8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.32x32x64.bf8.fp8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.32x32x64.fp8.bf8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.f32.32x32x64.fp8.fp8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.i32.16x16x128.i8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.i32.16x16x64.i8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.i32.32x32x32.i8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.smfmac.i32.32x32x64.i8 - default convergent nocreateundeforpoison memory(none) | | | | | | immarg | immarg
amdgcn.sqrt r total
amdgcn.struct.ptr.buffer.load.lds - nocallback nofree nounwind willreturn memory(argmem: readwrite) | | readonly captures(none) | writeonly captures(none) | immarg | | | | immarg | immarg
amdgcn.sudot4 - total | | immarg | | immarg | | | immarg
amdgcn.sudot8 - total | | immarg | | immarg | | | immarg
amdgcn.swmmac.bf16.16x16x32.bf16 r,0,1,3 convergent nocreateundeforpoison nounwind willreturn memory(none)
amdgcn.swmmac.bf16.16x16x64.bf16 r,1,3,5 convergent nocreateundeforpoison nounwind willreturn memory(none) | | immarg | | immarg | | | | immarg | immarg
amdgcn.swmmac.bf16f32.16x16x64.bf16 r,1,3,5 convergent nocreateundeforpoison nounwind willreturn memory(none) | | immarg | | immarg | | | | immarg | immarg
amdgcn.swmmac.f16.16x16x128.bf8.bf8 r,0,1,3 convergent nocreateundeforpoison nounwind willreturn memory(none) | | | | | | immarg | immarg
amdgcn.swmmac.f16.16x16x128.bf8.fp8 r,0,1,3 convergent nocreateundeforpoison nounwind willreturn memory(none) | | | | | | immarg | immarg
amdgcn.swmmac.f16.16x16x128.fp8.bf8 r,0,1,3 convergent nocreateundeforpoison nounwind willreturn memory(none) | | | | | | immarg | immarg
amdgcn.swmmac.f16.16x16x128.fp8.fp8 r,0,1,3 convergent nocreateundeforpoison nounwind willreturn memory(none) | | | | | | immarg | immarg
amdgcn.swmmac.f16.16x16x32.f16 r,0,1,3 convergent nocreateundeforpoison nounwind willreturn memory(none)
amdgcn.swmmac.f16.16x16x64.f16 r,1,3,5 convergent nocreateundeforpoison nounwind willreturn memory(none) | | immarg | | immarg | | | | immarg | immarg
amdgcn.swmmac.f32.16x16x128.bf8.bf8 r,0,1,3 convergent nocreateundeforpoison nounwind willreturn memory(none) | | | | | | immarg | immarg
amdgcn.swmmac.f32.16x16x128.bf8.fp8 r,0,1,3 convergent nocreateundeforpoison nounwind willreturn memory(none) | | | | | | immarg | immarg
amdgcn.swmmac.f32.16x16x128.fp8.bf8 r,0,1,3 convergent nocreateundeforpoison nounwind willreturn memory(none) | | | | | | immarg | immarg
amdgcn.swmmac.f32.16x16x128.fp8.fp8 r,0,1,3 convergent nocreateundeforpoison nounwind willreturn memory(none) | | | | | | immarg | immarg
amdgcn.swmmac.f32.16x16x32.bf16 r,0,1,3 convergent nocreateundeforpoison nounwind willreturn memory(none)
amdgcn.swmmac.f32.16x16x32.bf8.bf8 r,0,1,3 convergent nocreateundeforpoison nounwind willreturn memory(none)
amdgcn.swmmac.f32.16x16x32.bf8.fp8 r,0,1,3 convergent nocreateundeforpoison nounwind willreturn memory(none)
amdgcn.swmmac.f32.16x16x32.f16 r,0,1,3 convergent nocreateundeforpoison nounwind willreturn memory(none)
amdgcn.swmmac.f32.16x16x32.fp8.bf8 r,0,1,3 convergent nocreateundeforpoison nounwind willreturn memory(none)
amdgcn.swmmac.f32.16x16x32.fp8.fp8 r,0,1,3 convergent nocreateundeforpoison nounwind willreturn memory(none)
amdgcn.swmmac.f32.16x16x64.bf16 r,1,3,5 convergent nocreateundeforpoison nounwind willreturn memory(none) | | immarg | | immarg | | | | immarg | immarg
amdgcn.swmmac.f32.16x16x64.f16 r,1,3,5 convergent nocreateundeforpoison nounwind willreturn memory(none) | | immarg | | immarg | | | | immarg | immarg
amdgcn.swmmac.i32.16x16x128.iu8 r,1,3,5 convergent nocreateundeforpoison nounwind willreturn memory(none) | | immarg | | immarg | | | | immarg | immarg | immarg
amdgcn.swmmac.i32.16x16x32.iu4 r,1,3,5 convergent nocreateundeforpoison nounwind willreturn memory(none) | | immarg | | immarg | | | | immarg
amdgcn.swmmac.i32.16x16x32.iu8 r,1,3,5 convergent nocreateundeforpoison nounwind willreturn memory(none) | | immarg | | immarg | | | | immarg
amdgcn.swmmac.i32.16x16x64.iu4 r,1,3,5 convergent nocreateundeforpoison nounwind willreturn memory(none) | | immarg | | immarg | | | | immarg
amdgcn.tanh r total
amdgcn.tensor.load.to.lds - convergent nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | | | | | immarg
amdgcn.tensor.load.to.lds.d2 - convergent nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | | | immarg
amdgcn.tensor.store.from.lds - convergent nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | | | | | immarg
amdgcn.tensor.store.from.lds.d2 - convergent nocallback nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) | | | | immarg
amdgcn.trig.preop r total
amdgcn.ubfe r total
amdgcn.udot2 - total | | | | | immarg
amdgcn.udot4 - total | | | | | immarg
amdgcn.udot8 - total | | | | | immarg
amdgcn.update.dpp r convergent nocallback nofree nounwind willreturn memory(none) | | | | immarg | immarg | immarg | immarg
amdgcn.wave.barrier - convergent nocallback nofree nounwind willreturn
amdgcn.wave.reduce.add r convergent nocallback nofree nounwind willreturn memory(none) | | | immarg
amdgcn.wave.reduce.and r convergent nocallback nofree nounwind willreturn memory(none) | | | immarg
amdgcn.wave.reduce.fadd r convergent nocallback nofree nounwind willreturn memory(none) | | | immarg
amdgcn.wave.reduce.fmax r convergent nocallback nofree nounwind willreturn memory(none) | | | immarg
amdgcn.wave.reduce.fmin r convergent nocallback nofree nounwind willreturn memory(none) | | | immarg
amdgcn.wave.reduce.fsub r convergent nocallback nofree nounwind willreturn memory(none) | | | immarg
amdgcn.wave.reduce.max r convergent nocallback nofree nounwind willreturn memory(none) | | | immarg
amdgcn.wave.reduce.min r convergent nocallback nofree nounwind willreturn memory(none) | | | immarg
amdgcn.wave.reduce.or r convergent nocallback nofree nounwind willreturn memory(none) | | | immarg
amdgcn.wave.reduce.sub r convergent nocallback nofree nounwind willreturn memory(none) | | | immarg
amdgcn.wave.reduce.umax r convergent nocallback nofree nounwind willreturn memory(none) | | | immarg
amdgcn.wave.reduce.umin r convergent nocallback nofree nounwind willreturn memory(none) | | | immarg
amdgcn.wave.reduce.xor r convergent nocallback nofree nounwind willreturn memory(none) | | | immarg
amdgcn.wavefrontsize - pure | noundef range(i32 32, 65)
amdgcn.wmma.bf16.16x16x16.bf16 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | | immarg
amdgcn.wmma.bf16.16x16x16.bf16.tied r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | | immarg
amdgcn.wmma.bf16.16x16x32.bf16 r,1 convergent nocallback nofree nounwind willreturn memory(none) | | immarg | | immarg | | immarg | | immarg | immarg
amdgcn.wmma.bf16f32.16x16x32.bf16 r,1,5 convergent nocallback nofree nounwind willreturn memory(none) | | immarg | | immarg | | immarg | | immarg | immarg
amdgcn.wmma.f16.16x16x128.bf8.bf8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg | | immarg | immarg
amdgcn.wmma.f16.16x16x128.bf8.fp8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg | | immarg | immarg
amdgcn.wmma.f16.16x16x128.fp8.bf8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg | | immarg | immarg
amdgcn.wmma.f16.16x16x128.fp8.fp8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg | | immarg | immarg
amdgcn.wmma.f16.16x16x16.f16 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | | immarg
amdgcn.wmma.f16.16x16x16.f16.tied r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | | immarg
amdgcn.wmma.f16.16x16x32.f16 r,1 convergent nocallback nofree nounwind willreturn memory(none) | | immarg | | immarg | | immarg | | immarg | immarg
amdgcn.wmma.f16.16x16x64.bf8.bf8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg | | immarg | immarg
amdgcn.wmma.f16.16x16x64.bf8.fp8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg | | immarg | immarg
amdgcn.wmma.f16.16x16x64.fp8.bf8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg | | immarg | immarg
amdgcn.wmma.f16.16x16x64.fp8.fp8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg | | immarg | immarg
amdgcn.wmma.f32.16x16x128.bf8.bf8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg | | immarg | immarg
amdgcn.wmma.f32.16x16x128.bf8.fp8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg | | immarg | immarg
amdgcn.wmma.f32.16x16x128.f8f6f4 r,1,3 convergent nocallback nofree nounwind willreturn memory(none) | | immarg | | immarg | | immarg
amdgcn.wmma.f32.16x16x128.fp8.bf8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg | | immarg | immarg
amdgcn.wmma.f32.16x16x128.fp8.fp8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg | | immarg | immarg
amdgcn.wmma.f32.16x16x16.bf16 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
amdgcn.wmma.f32.16x16x16.bf8.bf8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
amdgcn.wmma.f32.16x16x16.bf8.fp8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
amdgcn.wmma.f32.16x16x16.f16 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
amdgcn.wmma.f32.16x16x16.fp8.bf8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
amdgcn.wmma.f32.16x16x16.fp8.fp8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
amdgcn.wmma.f32.16x16x32.bf16 r,1 convergent nocallback nofree nounwind willreturn memory(none) | | immarg | | immarg | | immarg | | immarg | immarg
amdgcn.wmma.f32.16x16x32.f16 r,1 convergent nocallback nofree nounwind willreturn memory(none) | | immarg | | immarg | | immarg | | immarg | immarg
amdgcn.wmma.f32.16x16x4.f32 r,1 convergent nocallback nofree nounwind willreturn memory(none) | | immarg | | immarg | | immarg | | immarg | immarg
amdgcn.wmma.f32.16x16x64.bf8.bf8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg | | immarg | immarg
amdgcn.wmma.f32.16x16x64.bf8.fp8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg | | immarg | immarg
amdgcn.wmma.f32.16x16x64.fp8.bf8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg | | immarg | immarg
amdgcn.wmma.f32.16x16x64.fp8.fp8 r,0 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg | | immarg | immarg
amdgcn.wmma.f32.32x16x128.f4 r,0,1 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg
amdgcn.wmma.i32.16x16x16.iu4 r,1 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | immarg | | immarg | | | immarg
amdgcn.wmma.i32.16x16x16.iu8 r,1 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | immarg | | immarg | | | immarg
amdgcn.wmma.i32.16x16x32.iu4 r,1 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | immarg | | immarg | | | immarg
amdgcn.wmma.i32.16x16x64.iu8 r,1 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | immarg | | immarg | | | immarg | immarg | immarg
amdgcn.wmma.scale.f32.16x16x128.f8f6f4 r,1,3 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | immarg | | immarg | | immarg | | immarg | immarg | | immarg | immarg | | immarg | immarg
amdgcn.wmma.scale.f32.32x16x128.f4 r,0,1 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg | | immarg | immarg | | immarg | immarg | | immarg | immarg
amdgcn.wmma.scale16.f32.16x16x128.f8f6f4 r,1,3 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | immarg | | immarg | | immarg | | immarg | immarg | | immarg | immarg | | immarg | immarg
amdgcn.wmma.scale16.f32.32x16x128.f4 r,0,1 convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) | | | | immarg | | immarg | immarg | | immarg | immarg | | immarg | immarg
amdgcn.workgroup.id.x - pure | noundef
amdgcn.workgroup.id.y - pure | noundef
amdgcn.workgroup.id.z - pure | noundef
amdgcn.workitem.id.x - pure | noundef range(i32 0, 1024)
amdgcn.workitem.id.y - pure | noundef range(i32 0, 1024)
amdgcn.workitem.id.z - pure | noundef range(i32 0, 1024)
r600.implicitarg.ptr - pure | noundef
r600.read.tgid.x - pure | noundef
r600.read.tgid.y - pure | noundef
r600.read.tgid.z - pure | noundef
r600.read.tidig.x - pure | noundef range(i32 0, 1024)
r600.read.tidig.y - pure | noundef range(i32 0, 1024)
r600.read.tidig.z - pure | noundef range(i32 0, 1024)
r600.recipsqrt.ieee r pure
`
