// Package imports holds the packages to the direction that docs/architecture.md draws.
package imports
