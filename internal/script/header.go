package script

import (
	"fmt"
	"strconv"
	"strings"

	"holotable/internal/ir"
)

// Header writes a card's facts as the opening lines of its script.
func Header(f *ir.Facts) string {
	head := fmt.Sprintf("card %s %s", f.Code, quote(f.Title))
	if f.Subtitle != "" {
		head += " " + quote(f.Subtitle)
	}
	origin := fmt.Sprintf("set %s %d", f.Set, f.Position)
	if f.Reprints != "" {
		origin += "  reprints " + string(f.Reprints)
	}
	lines := []string{head, origin, TraitLine(f)}
	if numbers := NumberLine(f); numbers != "" {
		lines = append(lines, numbers)
	}
	if f.Parallel != "" {
		lines = append(lines, "parallel "+string(f.Parallel))
	}
	if len(f.Flips) > 0 {
		lines = append(lines, "flips "+joinCodes(f.Flips))
	}
	if len(f.Brings) > 0 {
		lines = append(lines, "brings "+joinCodes(f.Brings))
	}
	if f.Draft {
		lines = append(lines, "draft")
	}
	return strings.Join(lines, "\n  ") + "\n"
}

// TraitLine is a card's traits and type: "unique villain blue character apprentice".
func TraitLine(f *ir.Facts) string {
	var words []string
	for _, group := range []ir.Flags{ir.Unique, ir.Affiliations, ir.Colors} {
		words = append(words, ir.Traits{Flags: f.Traits.Flags & group}.Words()...)
	}
	words = append(words, f.Type.String())
	return strings.Join(append(words, ir.Traits{Subtypes: f.Traits.Subtypes}.Words()...), " ")
}

// NumberLine is a card's cost, points, health and die, as far as it has them.
func NumberLine(f *ir.Facts) string {
	var facts []string
	if f.CostX {
		facts = append(facts, "cost X")
	} else if f.Type.InDeck() {
		facts = append(facts, fmt.Sprint("cost ", f.Cost))
	}
	if len(f.Points) > 0 {
		facts = append(facts, "points "+PointsText(f.Points))
	}
	if f.Health > 0 {
		facts = append(facts, fmt.Sprint("health ", f.Health))
	}
	if f.Copies != usualCopies(f.Type) {
		facts = append(facts, fmt.Sprint("copies ", f.Copies))
	}
	if f.Die != nil {
		facts = append(facts, "die "+f.Die.String())
	}
	return strings.Join(facts, "  ")
}

// PointsText writes point values as a card does: "10/13".
func PointsText(points []int) string {
	parts := make([]string, len(points))
	for i, n := range points {
		parts[i] = strconv.Itoa(n)
	}
	return strings.Join(parts, "/")
}

func joinCodes(codes []ir.Code) string {
	return strings.Trim(fmt.Sprint(codes), "[]")
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "“", `\"`, "”", `\"`, "\n", " ", "\r", " ")

func quote(text string) string { return `"` + escapes.Replace(text) + `"` }
