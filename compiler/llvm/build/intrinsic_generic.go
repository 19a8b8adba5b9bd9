package build

// genericIntrinsics describes the intrinsics that every target has. intrinsic.go gives the format.
const genericIntrinsics = `
fabs 0 total
sqrt 0 total
sin 0 total
cos 0 total
tan 0 pure
asin 0 pure
acos 0 pure
atan 0 pure
sinh 0 pure
cosh 0 pure
tanh 0 pure
exp 0 total
exp2 0 total
exp10 0 total
log 0 total
log2 0 total
log10 0 total
floor 0 total
ceil 0 total
trunc 0 total
rint 0 total
nearbyint 0 total
round 0 total
roundeven 0 total
canonicalize 0 total
pow 0 total
atan2 0 pure
copysign 0 total
minnum 0 total
maxnum 0 total
minimum 0 total
maximum 0 total
minimumnum 0 total
maximumnum 0 total
fma 0 total
fmuladd 0 total
lround r,0 total
llround r,0 total
lrint r,0 total
llrint r,0 total
ctpop 0 total
bswap 0 total
bitreverse 0 total
ctlz 0 pure | | | immarg
cttz 0 pure | | | immarg
abs 0 pure | | | immarg
smin 0 total
smax 0 total
umin 0 total
umax 0 total
sadd.sat 0 total
uadd.sat 0 total
ssub.sat 0 total
usub.sat 0 total
expect 0 default memory(none)
fshl 0 total
fshr 0 total
sadd.with.overflow 0 total
uadd.with.overflow 0 total
ssub.with.overflow 0 total
usub.with.overflow 0 total
smul.with.overflow 0 total
umul.with.overflow 0 total
vector.reduce.add 0 pure
vector.reduce.mul 0 pure
vector.reduce.and 0 pure
vector.reduce.or 0 pure
vector.reduce.xor 0 pure
vector.reduce.smax 0 pure
vector.reduce.smin 0 pure
vector.reduce.umax 0 pure
vector.reduce.umin 0 pure
vector.reduce.fmax 0 pure
vector.reduce.fmin 0 pure
vector.reduce.fmaximum 0 pure
vector.reduce.fminimum 0 pure
powi r,1 total
ldexp r,1 total
frexp r0,r1 total
modf 0 pure
sincos 0 pure
is.fpclass 0 total | | | immarg
is.constant 0 default convergent memory(none)
expect.with.probability 0 default memory(none) | | | | immarg
objectsize r,0 pure | | | immarg | immarg | immarg
assume - default memory(inaccessiblemem: write) | | noundef
trap - cold noreturn nounwind memory(inaccessiblemem: write)
debugtrap - nounwind
prefetch 0 default memory(argmem: readwrite, inaccessiblemem: readwrite) | | readonly captures(none) | immarg | immarg | immarg
readcyclecounter - default
x86.rdtsc - nounwind
readsteadycounter - default
get.rounding - default memory(inaccessiblemem: readwrite)
set.rounding - default memory(inaccessiblemem: readwrite)
get.fpenv r default memory(inaccessiblemem: readwrite)
set.fpenv 0 default memory(inaccessiblemem: readwrite)
read_register r default memory(read)
returnaddress - default memory(none) | | immarg
frameaddress r default memory(none) | | immarg
stacksave r default
stackrestore 0 default
threadlocal.address 0 pure | nonnull | nonnull
ptrmask r,1 total
va_start 0 default
va_end 0 default
va_copy 0 default
lifetime.start 0 default memory(argmem: readwrite) | | captures(none)
lifetime.end 0 default memory(argmem: readwrite) | | captures(none)
invariant.start 1 default memory(argmem: readwrite) | | immarg | captures(none)
experimental.noalias.scope.decl - default memory(inaccessiblemem: readwrite)
memcpy 0,1,2 nocallback nofree nounwind willreturn memory(argmem: readwrite) | | noalias writeonly captures(none) | noalias readonly captures(none) | | immarg
memcpy.inline 0,1,2 nocallback nofree nounwind willreturn memory(argmem: readwrite) | | noalias writeonly captures(none) | noalias readonly captures(none) | | immarg
memmove 0,1,2 nocallback nofree nounwind willreturn memory(argmem: readwrite) | | writeonly captures(none) | readonly captures(none) | | immarg
memset 0,2 nocallback nofree nounwind willreturn memory(argmem: write) | | writeonly captures(none) | | | immarg
memset.inline 0,2 nocallback nofree nounwind willreturn memory(argmem: write) | | writeonly captures(none) | | | immarg
`
