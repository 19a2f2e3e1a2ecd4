package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// version prefers what the linker was given to what "go install" or "go build" recorded.
func version(linked string) string {
	var recorded string
	info, ok := debug.ReadBuildInfo()
	if ok {
		recorded = info.Main.Version
	}
	return fmt.Sprintf("%s (%s %s/%s)", cmp.Or(linked, recorded, "(devel)"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
