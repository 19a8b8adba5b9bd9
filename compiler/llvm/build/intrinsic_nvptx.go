package build

// nvptxIntrinsics is in the format that intrinsic.go gives.
const nvptxIntrinsics = `
nvvm.activemask - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.bar.warp.sync - convergent nocallback nounwind
nvvm.barrier.cluster.arrive - convergent nocallback nounwind
nvvm.barrier.cluster.arrive.relaxed - convergent nocallback nounwind
nvvm.barrier.cluster.wait - convergent nocallback nounwind
nvvm.barrier.cta.sync.aligned.all - convergent nocallback nounwind
nvvm.barrier.cta.sync.all - convergent nocallback nounwind
nvvm.barrier.cta.sync.count - convergent nocallback nounwind
nvvm.ceil.d - pure
nvvm.ceil.f - pure
nvvm.ceil.ftz.f - pure
nvvm.cos.approx.f - default memory(none)
nvvm.cos.approx.ftz.f - default memory(none)
nvvm.cp.async.ca.shared.global.16 - nocallback nounwind memory(argmem: readwrite) | | noalias writeonly | noalias readonly
nvvm.cp.async.ca.shared.global.16.s - nocallback nounwind memory(argmem: readwrite) | | noalias writeonly | noalias readonly
nvvm.cp.async.ca.shared.global.4 - nocallback nounwind memory(argmem: readwrite) | | noalias writeonly | noalias readonly
nvvm.cp.async.ca.shared.global.4.s - nocallback nounwind memory(argmem: readwrite) | | noalias writeonly | noalias readonly
nvvm.cp.async.ca.shared.global.8 - nocallback nounwind memory(argmem: readwrite) | | noalias writeonly | noalias readonly
nvvm.cp.async.ca.shared.global.8.s - nocallback nounwind memory(argmem: readwrite) | | noalias writeonly | noalias readonly
nvvm.cp.async.cg.shared.global.16 - nocallback nounwind memory(argmem: readwrite) | | noalias writeonly | noalias readonly
nvvm.cp.async.cg.shared.global.16.s - nocallback nounwind memory(argmem: readwrite) | | noalias writeonly | noalias readonly
nvvm.cp.async.commit.group - nounwind
nvvm.cp.async.mbarrier.arrive - convergent nocallback nounwind
nvvm.cp.async.mbarrier.arrive.noinc - convergent nocallback nounwind
nvvm.cp.async.mbarrier.arrive.noinc.shared - convergent nocallback nounwind
nvvm.cp.async.mbarrier.arrive.shared - convergent nocallback nounwind
nvvm.cp.async.wait.all - nounwind
nvvm.cp.async.wait.group - nounwind | | immarg
nvvm.ex2.approx.f32 - default memory(none)
nvvm.ex2.approx.f64 - default memory(none)
nvvm.ex2.approx.ftz.f32 - default memory(none)
nvvm.exit - convergent noreturn nounwind memory(inaccessiblemem: readwrite)
nvvm.fence.sc.cluster - nocallback nounwind
nvvm.floor.d - pure
nvvm.floor.f - pure
nvvm.floor.ftz.f - pure
nvvm.fmax.d - pure
nvvm.fmax.f - pure
nvvm.fmax.ftz.f - pure
nvvm.fmin.d - pure
nvvm.fmin.f - pure
nvvm.fmin.ftz.f - pure
nvvm.fns - pure
nvvm.getctarank - pure | | captures(none)
nvvm.getctarank.shared.cluster - pure | | captures(none)
nvvm.is_explicit_cluster - pure | noundef
nvvm.isspacep.const - pure | | captures(none)
nvvm.isspacep.global - pure | | captures(none)
nvvm.isspacep.local - pure | | captures(none)
nvvm.isspacep.shared - pure | | captures(none)
nvvm.isspacep.shared.cluster - pure | | captures(none)
nvvm.lg2.approx.d - default memory(none)
nvvm.lg2.approx.f - default memory(none)
nvvm.lg2.approx.ftz.f - default memory(none)
nvvm.lohi.i2d - pure
nvvm.mapa - pure | | captures(none)
nvvm.mapa.shared.cluster - pure | | captures(none)
nvvm.match.any.sync.i32 - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.match.any.sync.i64 - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.mbarrier.arrive - convergent nocallback nounwind
nvvm.mbarrier.arrive.drop - convergent nocallback nounwind
nvvm.mbarrier.arrive.drop.noComplete - convergent nocallback nounwind
nvvm.mbarrier.arrive.drop.noComplete.shared - convergent nocallback nounwind
nvvm.mbarrier.arrive.drop.shared - convergent nocallback nounwind
nvvm.mbarrier.arrive.noComplete - convergent nocallback nounwind
nvvm.mbarrier.arrive.noComplete.shared - convergent nocallback nounwind
nvvm.mbarrier.arrive.shared - convergent nocallback nounwind
nvvm.mbarrier.init - convergent nocallback nounwind
nvvm.mbarrier.init.shared - convergent nocallback nounwind
nvvm.mbarrier.inval - convergent nocallback nounwind memory(argmem: write) | | writeonly captures(none)
nvvm.mbarrier.inval.shared - convergent nocallback nounwind memory(argmem: write) | | writeonly captures(none)
nvvm.mbarrier.pending.count - convergent nocallback nounwind memory(none)
nvvm.mbarrier.test.wait - convergent nocallback nounwind
nvvm.mbarrier.test.wait.shared - convergent nocallback nounwind
nvvm.membar.cta - nocallback nounwind
nvvm.membar.gl - nocallback nounwind
nvvm.membar.sys - nocallback nounwind
nvvm.mul24.i - pure
nvvm.mul24.ui - pure
nvvm.mulhi.i - pure
nvvm.mulhi.ll - pure
nvvm.mulhi.ui - pure
nvvm.mulhi.ull - pure
nvvm.nanosleep - default convergent
nvvm.prmt - pure
nvvm.rcp.approx.ftz.d - default memory(none)
nvvm.rcp.approx.ftz.f - default memory(none)
nvvm.rcp.rm.d - default memory(none)
nvvm.rcp.rm.f - default memory(none)
nvvm.rcp.rm.ftz.f - default memory(none)
nvvm.rcp.rn.d - default memory(none)
nvvm.rcp.rn.f - default memory(none)
nvvm.rcp.rn.ftz.f - default memory(none)
nvvm.rcp.rp.d - default memory(none)
nvvm.rcp.rp.f - default memory(none)
nvvm.rcp.rp.ftz.f - default memory(none)
nvvm.rcp.rz.d - default memory(none)
nvvm.rcp.rz.f - default memory(none)
nvvm.rcp.rz.ftz.f - default memory(none)
nvvm.read.ptx.sreg.clock - nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite) | noundef
nvvm.read.ptx.sreg.clock64 - nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite) | noundef
nvvm.read.ptx.sreg.cluster.ctaid.w - pure | noundef range(i32 0, 1)
nvvm.read.ptx.sreg.cluster.ctaid.x - pure | noundef range(i32 0, 2147483647)
nvvm.read.ptx.sreg.cluster.ctaid.y - pure | noundef range(i32 0, 65535)
nvvm.read.ptx.sreg.cluster.ctaid.z - pure | noundef range(i32 0, 65535)
nvvm.read.ptx.sreg.cluster.ctarank - pure | noundef
nvvm.read.ptx.sreg.cluster.nctaid.w - pure | noundef range(i32 0, 1)
nvvm.read.ptx.sreg.cluster.nctaid.x - pure | noundef range(i32 1, -2147483648)
nvvm.read.ptx.sreg.cluster.nctaid.y - pure | noundef range(i32 1, 65536)
nvvm.read.ptx.sreg.cluster.nctaid.z - pure | noundef range(i32 1, 65536)
nvvm.read.ptx.sreg.cluster.nctarank - pure | noundef
nvvm.read.ptx.sreg.clusterid.w - pure | noundef range(i32 0, 1)
nvvm.read.ptx.sreg.clusterid.x - pure | noundef range(i32 0, 2147483647)
nvvm.read.ptx.sreg.clusterid.y - pure | noundef range(i32 0, 65535)
nvvm.read.ptx.sreg.clusterid.z - pure | noundef range(i32 0, 65535)
nvvm.read.ptx.sreg.ctaid.w - pure | noundef range(i32 0, 1)
nvvm.read.ptx.sreg.ctaid.x - pure | noundef range(i32 0, 2147483647)
nvvm.read.ptx.sreg.ctaid.y - pure | noundef range(i32 0, 65535)
nvvm.read.ptx.sreg.ctaid.z - pure | noundef range(i32 0, 65535)
nvvm.read.ptx.sreg.globaltimer - nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite) | noundef
nvvm.read.ptx.sreg.gridid - pure | noundef
nvvm.read.ptx.sreg.laneid - pure | noundef range(i32 0, 32)
nvvm.read.ptx.sreg.lanemask.eq - pure | noundef
nvvm.read.ptx.sreg.lanemask.ge - pure | noundef
nvvm.read.ptx.sreg.lanemask.gt - pure | noundef
nvvm.read.ptx.sreg.lanemask.le - pure | noundef
nvvm.read.ptx.sreg.lanemask.lt - pure | noundef
nvvm.read.ptx.sreg.nclusterid.w - pure | noundef range(i32 0, 1)
nvvm.read.ptx.sreg.nclusterid.x - pure | noundef range(i32 1, -2147483648)
nvvm.read.ptx.sreg.nclusterid.y - pure | noundef range(i32 1, 65536)
nvvm.read.ptx.sreg.nclusterid.z - pure | noundef range(i32 1, 65536)
nvvm.read.ptx.sreg.nctaid.w - pure | noundef range(i32 0, 1)
nvvm.read.ptx.sreg.nctaid.x - pure | noundef range(i32 1, -2147483648)
nvvm.read.ptx.sreg.nctaid.y - pure | noundef range(i32 1, 65536)
nvvm.read.ptx.sreg.nctaid.z - pure | noundef range(i32 1, 65536)
nvvm.read.ptx.sreg.nsmid - pure | noundef
nvvm.read.ptx.sreg.ntid.w - pure | noundef range(i32 0, 1)
nvvm.read.ptx.sreg.ntid.x - pure | noundef range(i32 1, 1025)
nvvm.read.ptx.sreg.ntid.y - pure | noundef range(i32 1, 1025)
nvvm.read.ptx.sreg.ntid.z - pure | noundef range(i32 1, 65)
nvvm.read.ptx.sreg.nwarpid - pure | noundef
nvvm.read.ptx.sreg.pm0 - nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite) | noundef
nvvm.read.ptx.sreg.pm1 - nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite) | noundef
nvvm.read.ptx.sreg.pm2 - nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite) | noundef
nvvm.read.ptx.sreg.pm3 - nocallback nofree nounwind willreturn memory(inaccessiblemem: readwrite) | noundef
nvvm.read.ptx.sreg.smid - pure | noundef
nvvm.read.ptx.sreg.tid.w - pure | noundef range(i32 0, 1)
nvvm.read.ptx.sreg.tid.x - pure | noundef range(i32 0, 1024)
nvvm.read.ptx.sreg.tid.y - pure | noundef range(i32 0, 1024)
nvvm.read.ptx.sreg.tid.z - pure | noundef range(i32 0, 64)
nvvm.read.ptx.sreg.warpid - pure | noundef
nvvm.read.ptx.sreg.warpsize - pure | noundef range(i32 32, 33)
nvvm.redux.sync.add - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.redux.sync.and - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.redux.sync.fmax - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.redux.sync.fmax.NaN - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.redux.sync.fmax.abs - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.redux.sync.fmax.abs.NaN - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.redux.sync.fmin - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.redux.sync.fmin.NaN - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.redux.sync.fmin.abs - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.redux.sync.fmin.abs.NaN - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.redux.sync.max - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.redux.sync.min - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.redux.sync.or - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.redux.sync.umax - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.redux.sync.umin - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.redux.sync.xor - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.reflect - pure
nvvm.round.d - pure
nvvm.round.f - pure
nvvm.round.ftz.f - pure
nvvm.rsqrt.approx.d - default memory(none)
nvvm.rsqrt.approx.f - default memory(none)
nvvm.rsqrt.approx.ftz.f - default memory(none)
nvvm.sad.i - pure
nvvm.sad.ui - pure
nvvm.saturate.d - pure
nvvm.saturate.f - pure
nvvm.saturate.ftz.f - pure
nvvm.shfl.bfly.f32 - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.shfl.bfly.i32 - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.shfl.down.f32 - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.shfl.down.i32 - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.shfl.idx.f32 - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.shfl.idx.i32 - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.shfl.sync.bfly.f32 - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.shfl.sync.bfly.i32 - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.shfl.sync.down.f32 - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.shfl.sync.down.i32 - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.shfl.sync.idx.f32 - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.shfl.sync.idx.i32 - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.shfl.sync.up.f32 - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.shfl.sync.up.i32 - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.shfl.up.f32 - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.shfl.up.i32 - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.sin.approx.f - default memory(none)
nvvm.sin.approx.ftz.f - default memory(none)
nvvm.sqrt.approx.f - default memory(none)
nvvm.sqrt.approx.ftz.f - default memory(none)
nvvm.sqrt.rm.d - default memory(none)
nvvm.sqrt.rm.f - default memory(none)
nvvm.sqrt.rm.ftz.f - default memory(none)
nvvm.sqrt.rn.d - default memory(none)
nvvm.sqrt.rn.f - default memory(none)
nvvm.sqrt.rn.ftz.f - default memory(none)
nvvm.sqrt.rp.d - default memory(none)
nvvm.sqrt.rp.f - default memory(none)
nvvm.sqrt.rp.ftz.f - default memory(none)
nvvm.sqrt.rz.d - default memory(none)
nvvm.sqrt.rz.f - default memory(none)
nvvm.sqrt.rz.ftz.f - default memory(none)
nvvm.suld.1d.i32.clamp - nocallback nofree nounwind willreturn memory(read)
nvvm.suld.1d.i32.trap - nocallback nofree nounwind willreturn memory(read)
nvvm.suld.1d.i32.zero - nocallback nofree nounwind willreturn memory(read)
nvvm.suld.2d.i32.clamp - nocallback nofree nounwind willreturn memory(read)
nvvm.suld.2d.i32.trap - nocallback nofree nounwind willreturn memory(read)
nvvm.suld.2d.i32.zero - nocallback nofree nounwind willreturn memory(read)
nvvm.suld.3d.i32.clamp - nocallback nofree nounwind willreturn memory(read)
nvvm.suld.3d.i32.trap - nocallback nofree nounwind willreturn memory(read)
nvvm.suld.3d.i32.zero - nocallback nofree nounwind willreturn memory(read)
nvvm.tex.unified.1d.v4f32.f32 - nocallback nofree nounwind willreturn memory(read)
nvvm.tex.unified.1d.v4f32.s32 - nocallback nofree nounwind willreturn memory(read)
nvvm.tex.unified.1d.v4s32.f32 - nocallback nofree nounwind willreturn memory(read)
nvvm.tex.unified.1d.v4s32.s32 - nocallback nofree nounwind willreturn memory(read)
nvvm.tex.unified.1d.v4u32.f32 - nocallback nofree nounwind willreturn memory(read)
nvvm.tex.unified.1d.v4u32.s32 - nocallback nofree nounwind willreturn memory(read)
nvvm.tex.unified.2d.v4f32.f32 - nocallback nofree nounwind willreturn memory(read)
nvvm.tex.unified.2d.v4f32.s32 - nocallback nofree nounwind willreturn memory(read)
nvvm.tex.unified.2d.v4s32.f32 - nocallback nofree nounwind willreturn memory(read)
nvvm.tex.unified.2d.v4s32.s32 - nocallback nofree nounwind willreturn memory(read)
nvvm.tex.unified.2d.v4u32.f32 - nocallback nofree nounwind willreturn memory(read)
nvvm.tex.unified.2d.v4u32.s32 - nocallback nofree nounwind willreturn memory(read)
nvvm.tex.unified.3d.v4f32.f32 - nocallback nofree nounwind willreturn memory(read)
nvvm.tex.unified.3d.v4f32.s32 - nocallback nofree nounwind willreturn memory(read)
nvvm.tex.unified.3d.v4s32.f32 - nocallback nofree nounwind willreturn memory(read)
nvvm.tex.unified.3d.v4s32.s32 - nocallback nofree nounwind willreturn memory(read)
nvvm.tex.unified.3d.v4u32.f32 - nocallback nofree nounwind willreturn memory(read)
nvvm.tex.unified.3d.v4u32.s32 - nocallback nofree nounwind willreturn memory(read)
nvvm.texsurf.handle.internal 0 pure
nvvm.trunc.d - pure
nvvm.trunc.f - pure
nvvm.trunc.ftz.f - pure
nvvm.vote.all - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.vote.all.sync - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.vote.any - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.vote.any.sync - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.vote.ballot - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.vote.ballot.sync - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.vote.uni - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
nvvm.vote.uni.sync - convergent nocallback nounwind memory(inaccessiblemem: readwrite)
`
