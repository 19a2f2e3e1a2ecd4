package lua_test

import (
	"testing"

	"github.com/kinterpret/kinterpret/internal/testcase/testcasetest"
)

func TestCases(t *testing.T) { testcasetest.Run(t, "cases") }
