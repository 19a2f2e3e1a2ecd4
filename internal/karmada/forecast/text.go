package forecast

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/internal/manifest/render"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

// lineWidth is where sentences and lists are wrapped.
const lineWidth = 100

// A heading says what the effects of a type do, or may do.
type heading struct {
	of               EffectType
	certain, unknown string
}

// headings are in the order of the text.
var headings = []heading{
	{Sent, "Sent to more clusters", "may be sent to more clusters"},
	{DependencySent, "Dependencies newly sent", "dependencies that may be sent"},
	{DependencyFrozen, "Dependencies that stay where they are", "dependencies that may stay where they are"},
	{StatusCleared, "Status cleared on the hub", "status may be cleared on the hub"},
	{Unhealthy, "Newly unhealthy, without failover", "may become unhealthy, without failover"},
	{AtRisk, "At risk while the server is down", "may be at risk while the server is down"},
	{Resized, "Resized", "may be resized"},
	{DependencyMissing, "Dependencies that will not arrive", "dependencies that may not arrive"},
	{Overwritten, "Overwritten in the members", "may be overwritten in the members"},
	{Blocked, "No longer updated", "may no longer be updated"},
	{FailedOver, "Newly unhealthy, and so failed over", "may be failed over"},
	{DependencyDeleted, "Dependencies deleted", "dependencies that may be deleted"},
	{Removed, "Removed from a cluster", "may be removed from a cluster"},
}

// page is text under construction. Users' text in it stays text.
type page struct {
	strings.Builder
	style terminal.Style
}

// WriteText writes the plan for people, with what is certainly destructive last, next to the question. The warnings are left to the caller.
func (p *Plan) WriteText(out io.Writer) error {
	text := &page{style: terminal.StyleFor(out)}
	text.claims("Claims to add", p.Added)
	text.claims("Claims to drop", p.Dropped)
	text.effects(p.Effects, false, true, false)
	err := text.policies(p.Policies)
	if err != nil {
		return err
	}
	text.effects(p.Effects, true, true)
	text.effects(p.Effects, true, false)
	text.summary(p)
	_, err = io.WriteString(out, text.String())
	return err
}

func (p *page) wrap(indent, text string) {
	line := indent
	for word := range strings.FieldsSeq(terminal.Line(text)) {
		if line != indent && len(line)+len(word) > lineWidth {
			fmt.Fprintln(p, strings.TrimRight(line, " "))
			line = indent
		}
		line += word + " "
	}
	fmt.Fprintln(p, strings.TrimRight(line, " "))
}

// groupBy keeps the order of the items, and puts the groups in that of their first items.
func groupBy[T any](items []T, key func(T) string) (groups [][]T) {
	places := map[string]int{}
	for _, item := range items {
		name := key(item)
		at, isKnown := places[name]
		if !isKnown {
			at, places[name] = len(groups), len(groups)
			groups = append(groups, nil)
		}
		groups[at] = append(groups[at], item)
	}
	return groups
}

// claims names each set of hooks once, above the kinds that have it.
func (p *page) claims(title string, list []KindClaims) {
	if len(list) == 0 {
		return
	}
	fmt.Fprintln(p, title)
	hooks := func(one KindClaims) string { return strings.Trim(fmt.Sprint(one.Operations), "[]") }
	for _, group := range groupBy(list, hooks) {
		p.wrap("  ", hooks(group[0])+":")
		for _, one := range group {
			p.wrap("    ", one.APIVersion+"/"+one.Kind)
		}
	}
	fmt.Fprintln(p)
}

// effects writes those that are destructive or not, under each heading first for one value of Unknown and then for the next.
func (p *page) effects(all []Effect, destructive bool, unknowns ...bool) {
	for _, heading := range headings {
		for _, unknown := range unknowns {
			title := heading.certain
			if unknown {
				title = "Unknown: " + heading.unknown
			}
			switch {
			case destructive && unknown:
				title = p.style.Paint(terminal.Yellow, "? "+title)
			case destructive:
				title = p.style.Paint(terminal.Red, "! "+title)
			}
			p.section(title, slices.DeleteFunc(slices.Clone(all), func(effect Effect) bool {
				return effect.Type != heading.of || effect.Unknown != unknown || effect.Destructive != destructive
			}))
		}
	}
}

// section gives a detail that several objects share once, below them. A short one stands beside each.
func (p *page) section(title string, effects []Effect) {
	if len(effects) == 0 {
		return
	}
	fmt.Fprintln(p, title)
	var objectWidth, clustersWidth int
	for _, effect := range effects {
		objectWidth, clustersWidth = max(objectWidth, len(effect.Object.String())), max(clustersWidth, len(clustersOf(effect)))
	}
	objectWidth, clustersWidth = min(objectWidth, lineWidth/2), min(clustersWidth, lineWidth/2)
	fitsBeside := !slices.ContainsFunc(effects, func(effect Effect) bool { return objectWidth+clustersWidth+len(effect.Detail)+6 > lineWidth })
	for _, group := range groupBy(effects, func(effect Effect) string { return effect.Detail }) {
		for _, effect := range group {
			line := fmt.Sprintf("  %-*s  %-*s  ", objectWidth, effect.Object, clustersWidth, clustersOf(effect))
			if fitsBeside && effect.Replicas == nil {
				line += effect.Detail
			}
			fmt.Fprintln(p, terminal.Line(strings.TrimRight(line, " ")))
		}
		if !fitsBeside && group[0].Replicas == nil {
			p.wrap("      ", group[0].Detail)
		}
	}
	fmt.Fprintln(p)
}

func clustersOf(effect Effect) string {
	if effect.Replicas != nil {
		return effect.Detail
	}
	return cmp.Or(strings.Join(effect.Clusters, ","), "-")
}

func (p *page) policies(policies []map[string]any) error {
	if len(policies) == 0 {
		return nil
	}
	fmt.Fprintln(p, "Policies that would carry the dependencies that are missing or deleted. Apply them first:")
	for _, policy := range policies {
		document, err := render.YAMLWithFlow(policy, "placement")
		if err != nil {
			return err
		}
		p.WriteString("---\n" + terminal.Text(document))
	}
	fmt.Fprintln(p)
	return nil
}

func (p *page) summary(plan *Plan) {
	certain, possible := plan.CountDestructive()
	fmt.Fprintf(p, "Kinds that gain claims: %d, that lose claims: %d. Objects that Karmada asks about again: %d.\n",
		len(plan.Added), len(plan.Dropped), len(plan.Steps.Templates))
	fmt.Fprintf(p, "Effects: %d, of which destructive (!): %d, possibly destructive (?): %d.\n", len(plan.Effects), certain, possible)
}
