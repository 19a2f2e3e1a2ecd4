// Package lua runs the scripts of ResourceInterpreterCustomizations as an
// [interpreter.Source]. Scripts written for Karmada run unchanged.
//
// A script is compiled once. Each call has its own globals and libraries, sees
// its inputs through tables that never write to them, and is bounded in time,
// memory and size of result. What a script leaves alone comes back exactly as it went in.
package lua
