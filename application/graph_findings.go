package application

import (
	"errors"
	"fmt"
	"strings"
)

// Exclusive fails for each dependency that has several owners.
func (g *Graph) Exclusive() error {
	var errs []error
	for _, node := range g.Nodes {
		if node.Shared {
			errs = append(errs, fmt.Errorf("%s is shared by %s", node.ID, strings.Join(node.Owners, " and ")))
		}
	}
	return errors.Join(errs...)
}

// Complete fails for each object that cannot do without a missing one.
func (g *Graph) Complete() error {
	var errs []error
	for _, node := range g.Nodes {
		for _, edge := range node.edges {
			if edge.target.Missing && !edge.Optional {
				errs = append(errs, fmt.Errorf("%s: %s needs %s, which is missing", node.Position, node.label(), edge.target.label()))
			}
		}
	}
	return errors.Join(errs...)
}
