package decks

import (
	"slices"

	"holotable/cards"
	"holotable/internal/building"
	"holotable/internal/ir"
	"holotable/internal/script"
)

// The rules for teams, plots and battlefields: Rules Reference, parts 1 and 4.

const sides = ir.Hero | ir.Villain

// price fills in the team, with each card's points after discounts.
func (j *judge) price() {
	for _, m := range slices.Concat(j.characters, j.plots) {
		subject := m.subject
		if points := j.format.pointsOf(m.card); len(points) > 0 {
			subject.Points = points[min(max(m.grade, 1), len(points))-1]
		}
		j.team = append(j.team, subject)
	}
	for i, ruler := range j.rulers {
		for _, d := range ruler.rules.Discounts {
			seen := j.seenBy(i)
			for k, c := range seen {
				if d.Filter.Matches(c) && d.If.Holds(seen[:len(j.characters)]) {
					j.team[k].Points -= d.Points
				}
			}
		}
	}
}

// seenBy is the team as one of the rulers sees it.
func (j *judge) seenBy(ruler int) []building.Card {
	seen := slices.Clone(j.team)
	if ruler < len(seen) {
		seen[ruler].Self = true
	}
	return seen
}

func (j *judge) points() (total int) {
	for _, c := range j.team {
		total += c.Points
	}
	return total
}

func (j *judge) checkTeam() {
	if len(j.characters) == 0 {
		j.problem("the team has no characters; it needs at least one")
	}
	if points := j.points(); points > j.format.teamPoints {
		j.problem("the team costs %d points, over the limit of %d", points, j.format.teamPoints)
	}
	if most := 1 + j.extra.Plots; len(j.plots) > most {
		j.problem("the team has %d plots, over the limit of %d", len(j.plots), most)
	}
	if j.unmixed() == sides {
		j.problem("the team has both hero and villain characters")
	}
	members := slices.Concat(j.characters, j.plots)
	for i, m := range members {
		if points := j.format.pointsOf(m.card); m.grade > max(len(points), 1) {
			j.problem("%s cannot start with %d dice: its points are %s", m, m.grade, script.PointsText(points))
		}
		for k, other := range members {
			switch {
			case k < i && sameUnique(m.card, other.card):
				j.problem("%s is unique, so the team cannot also have %s", other, m)
			case k != i && m.subject.Title != other.subject.Title && flipsInto(j.lib, m.card, other.card):
				j.problem("%s has the unique title of the reverse side of %s", other, m)
			}
		}
	}
	for _, m := range j.plots {
		j.checkBacking(m.card, 0)
	}
	for i, ruler := range j.rulers {
		if !ruler.mayStart() {
			j.problem("%s is a reverse side with no points; list its side A", ruler)
		}
		for _, c := range ruler.rules.Requires {
			if c.Zone == building.Team && !c.Holds(j.seenBy(i)[:len(j.characters)]) {
				j.problem("with %s, %s", ruler, &c)
			}
		}
	}
}

func sameUnique(a, b *card) bool {
	return a.subject.Title == b.subject.Title && a.is(ir.Unique) && b.is(ir.Unique)
}

// flipsInto reports whether c's reverse side has the unique title of other.
// With several reverse sides to choose from, another one will do.
func flipsInto(lib *cards.Library, c, other *card) bool {
	return len(c.Flips) > 0 && !slices.ContainsFunc(c.Flips, func(code cards.Code) bool {
		back, ok := lib.Facts(code)
		return !ok || back.Traits.Flags&ir.Unique == 0 || ir.KeyOfTitle(back.Title) != other.subject.Title
	})
}

// unmixed is the sides of the characters that no rule lets join either side.
func (j *judge) unmixed() (flags ir.Flags) {
	for k, m := range j.characters {
		if !j.mixes(k) {
			flags |= m.Traits.Flags & sides
		}
	}
	return flags
}

func (j *judge) mixes(character int) bool {
	for i, ruler := range j.rulers {
		for _, mix := range ruler.rules.Mixes {
			if seen := j.seenBy(i); mix.Filter.Matches(seen[character]) && mix.If.Holds(seen[:len(j.characters)]) {
				return true
			}
		}
	}
	return false
}

// lacking is the affiliation and colour of a card that no character of a team shares.
func lacking(c *card, team ir.Flags) ir.Flags {
	return c.Traits.Flags & (sides | ir.Colors) &^ (team | ir.Gray)
}

// checkBacking requires characters that match a card's affiliation and colour, unless waived.
func (j *judge) checkBacking(c *card, waived ir.Flags) {
	for _, word := range (ir.Traits{Flags: lacking(c, j.traits()) &^ waived}).Words() {
		j.problem("%s is %s, and the team has no %[2]s character", c, word)
	}
}

func (j *judge) checkBattlefields() {
	if want := 1 + j.extra.Battlefields; len(j.battlefields) != want {
		j.problem("the list has %s; it needs %d", plural(len(j.battlefields), "battlefield"), want)
	}
	for _, c := range j.battlefields {
		j.checkBacking(c, 0)
	}
}
