// Package peers measures health beside the fastest other ways to judge it, lets kstatus and kubectl read merged
// statuses, and lets Helm wait with our status reader. It is a module of its own, so that importers do not inherit the peers.
// Run it with "make test-peers" and "make bench-peers".
package peers
