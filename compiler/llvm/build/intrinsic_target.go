package build

// targetIntrinsics describes the intrinsics of single targets, in the format of genericIntrinsics.
const targetIntrinsics = `
`
