// Package peers measures health beside the fastest other ways to judge it, and lets kstatus and kubectl
// read merged statuses. It is a module of its own, so that importers do not inherit the peers.
// Run it with "make test-peers" and "make bench-peers".
package peers
