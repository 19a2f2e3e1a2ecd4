package infer

import (
	"fmt"
	"strings"
)

// placementScript answers where going by the other hooks would not: they refuse
// nothing, and would divide a workload whose replicas have claims.
func (e *Evidence) placementScript() string {
	var body string
	claims := e.claimsTest()
	switch {
	case e.mayBeQuorum():
		body = `  return "Single", true, "its replicas have disks, and may form a quorum"` + "\n"
	case e.isGang() && claims != "":
		body = fmt.Sprintf("  local hasClaims = %s\n  return \"Single\", hasClaims, %s\n", claims, quote(gangReason))
	case e.isGang():
		body = fmt.Sprintf("  return \"Single\", false, %s\n", quote(gangReason))
	case e.isResizable() && !e.isBundled() && claims != "":
		body = fmt.Sprintf(dividedWithoutClaims, claims)
	default:
		return ""
	}
	return "function InterpretPlacement(obj)\n" + body + "end\n"
}

const gangReason = "a job's pods work together, and a copy would do the work again"

const dividedWithoutClaims = `  if %s then
    return "Single", true, "each replica has volumes of its own"
  end
  return "Divided", false
`

// claimsTest is Lua that tells whether obj has claim templates, or "" if the schema has none.
func (e *Evidence) claimsTest() string {
	var tests []string
	for _, holder := range e.countHolders() {
		for _, name := range claimFields {
			if e.declares(holder, name) {
				tests = append(tests, "next("+getOr("obj", holder.with(name), "{}")+") ~= nil")
			}
		}
	}
	return strings.Join(tests, " or ")
}
