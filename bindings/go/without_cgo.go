//go:build !cgo

package gharial

// The compiler shows this line, and no other error.
const _ int = "gharial needs cgo: set CGO_ENABLED=1, and for a cross-build set CC"
