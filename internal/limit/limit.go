// Package limit has the one error that the Lua machine and the interpreter both know, so that neither imports the other.
package limit

import "errors"

// ErrExceeded is interpreter.ErrLimitExceeded.
var ErrExceeded = errors.New("limit exceeded")
