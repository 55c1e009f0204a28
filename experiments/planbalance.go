package experiments

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/ir"
	"holotable/internal/search"
	"holotable/stats"
)

var balanceKeys = []string{"decks", "allow", "target", "changes", "time"}

const (
	maxBalanced     = 16  // decks
	maxAlternatives = 500 // values, over all that may change
)

// A cardSearch is what a balance may try.
type cardSearch struct {
	Knobs []knob         `json:"knobs"`
	Most  int            `json:"most"`
	Band  stats.Interval `json:"band"`
}

// A knob is one thing that a designer lets change.
type knob struct {
	// Of is a patch up to its equals sign, and Label the same in words.
	Of    string `json:"of"`
	Label string `json:"label"`
	// Side, counting from 1, is the side of Die that changes. It is 0 for a whole field.
	Side int    `json:"side,omitempty"`
	Die  string `json:"die,omitempty"`
	Now  string `json:"now"`
	// Values are the others that it may take, each so many Steps from Now.
	Values []string `json:"values"`
	Steps  []int    `json:"steps"`
}

func (c *cardSearch) balancing(entrants int) search.Balancing {
	b := search.Balancing{Most: c.Most, Band: c.Band}
	for _, k := range c.Knobs {
		b.Steps = append(b.Steps, k.Steps)
	}
	for i := range entrants {
		for j := i + 1; j < entrants; j++ {
			b.Pairings = append(b.Pairings, [2]int{i, j})
		}
	}
	return b
}

func planBalance(p *planner) {
	p.seat(2)
	listed := p.required("decks")
	for _, entry := range listed.list() {
		seat := min(len(p.Rows), 1)
		for _, deck := range p.decks(entry, seat+1) {
			p.addRow(entry, Contender{Name: deck.Name, Player: Player{Deck: deck, Agent: p.agents[min(len(p.Rows), 1)]}, Rules: p.rules})
		}
	}
	if p.failed() {
		return
	}
	if n := len(p.Rows); n < 2 || n > maxBalanced {
		listed.fault("balance takes a matchup of 2 decks, or a league of up to %d; this has %d", maxBalanced, n)
		return
	}
	c := &cardSearch{Band: p.readBand(), Knobs: p.readKnobs(p.required("allow"))}
	p.Search, c.Most = &Search{Balance: c}, min(len(c.Knobs), p.get("changes").count(1, maxAlternatives, 12))
	if len(p.Rows) > 2 {
		if p.agents[0] != p.agents[1] {
			p.get("agent").fault("a league has no fixed seats, so give one agent for all")
		}
		if slices.ContainsFunc(p.rules.Patches, isForOneSeat) {
			p.get("patch").fault("a league has no fixed seats, so a patch cannot name one")
		}
		if !c.Band.Contains(0.5) {
			p.get("target").fault("a league's win rates average 50%%, so the target must include that")
		}
	}
	var trial []*Matchup
	for _, row := range p.Rows[1:] {
		trial = append(trial, p.matchup(0, p.rules, p.Rows[0].Player, row.Player))
		p.tryMatchup(listed, trial[len(trial)-1])
	}
	p.readBudget(c.balancing(len(p.Rows)).LeastBudget()*5/4, func() []*Matchup { return trial })
}

var bandPattern = regexp.MustCompile(`^([\d.]*\d) *(%?) *(\.\.|-|–|to|±|\+-|\+/-) *([\d.]*\d) *(%?)$`)

// readBand reads "48%..52%" or "50% ± 2", with or without the percent signs.
func (p *planner) readBand() stats.Interval {
	v, band := p.get("target"), stats.Interval{Low: 0.48, High: 0.52}
	if !v.given() {
		return band
	}
	var parts []string
	for _, item := range v.list() {
		parts = append(parts, item.text())
	}
	text := strings.Join(parts, "..")
	if m := bandPattern.FindStringSubmatch(text); m != nil {
		a, errA := strconv.ParseFloat(m[1], 64)
		b, errB := strconv.ParseFloat(m[4], 64)
		whole := 1.0
		if m[2]+m[5] != "" || max(a, b) > 1 {
			whole = 100
		}
		if strings.ContainsAny(m[3], "±+") {
			a, b = a-b, a+b
		}
		if errA == nil && errB == nil && 0 <= a && a < b && b <= whole {
			return stats.Interval{Low: a / whole, High: b / whole}
		}
	}
	v.fault("%s must be a band of win rates, such as 48%%..52%% or 50%% +- 2, not %q", v.name(), text)
	return band
}

var knobPattern = regexp.MustCompile(`(?i)^(.+)\.(cost|health|die|side ?([1-6]))$`)

func (p *planner) readKnobs(v value) (knobs []knob) {
	keys, lists := v.entries()
	alternatives := 0
	for i, key := range keys {
		k, ok := p.readKnob(key, lists[i])
		if !ok {
			continue
		}
		// A patch for one seat would overwrite, or be overwritten by, one for both.
		if slices.ContainsFunc(knobs, func(o knob) bool {
			if o.Of == k.Of {
				return o.Side == k.Side || o.Side*k.Side == 0
			}
			return strings.HasSuffix(o.Of, ":"+k.Of) || strings.HasSuffix(k.Of, ":"+o.Of)
		}) {
			key.fault("%s overlaps with an earlier line; allow each thing once", key.text())
		}
		knobs, alternatives = append(knobs, k), alternatives+len(k.Values)
	}
	if alternatives > maxAlternatives {
		v.fault("%s has %d values in all, and the limit is %d", v.name(), alternatives, maxAlternatives)
	}
	if len(keys) == 0 && v.isMapping() {
		v.fault(`%s is empty; give it a line like "01011.health: 9..13"`, v.name())
	}
	return knobs
}

func (p *planner) readKnob(key, values value) (k knob, ok bool) {
	m := knobPattern.FindStringSubmatch(key.text())
	if m == nil {
		key.fault("%q cannot be balanced; write [SEAT:]CODE.FIELD, where FIELD is cost, health, die, or side1 to side6", key.text())
		return k, false
	}
	field := strings.ToLower(m[2])
	if m[3] != "" {
		field, k.Side = "die", int(m[3][0]-'0')
	}
	sample := map[string]string{"cost": "1", "health": "1", "die": "- - - - - -"}[field]
	patch, err := p.lib.ParsePatch(m[1] + "." + field + "=" + sample)
	if err != nil {
		key.fault("%s: %w", key.text(), cmp.Or(errors.Unwrap(err), err))
		return k, false
	}
	if !p.checkReach(key, patch) {
		return k, false
	}
	k.Of, _, _ = strings.Cut(patch.String(), "=")
	now, _ := p.library(p.rules, patch.Seat).Facts(patch.Code)
	k.Label = fmt.Sprintf("%s's %s", now.Title, field)
	switch {
	case k.Side > 0:
		k.Label, k.Die, k.Now = fmt.Sprintf("side %d of %s", k.Side, k.Label), now.Die.String(), now.Die[k.Side-1].String()
	case field == "die":
		k.Now = now.Die.String()
	default:
		k.Now = strconv.Itoa(map[string]int{"cost": now.Cost, "health": now.Health}[field])
	}
	if patch.Seat > 0 {
		k.Label += fmt.Sprintf(" in seat %d", patch.Seat)
	}
	for _, item := range values.list() {
		for _, v := range spread(item) {
			if !v.check(k.allow(p.lib, v.text())) {
				return k, false
			}
		}
	}
	if len(k.Values) == 0 {
		key.fault("%s has no values but the present one, %s; give a list like [1, 2, 3], or a range like 1..3", key.text(), k.Now)
	}
	return k, len(k.Values) > 0
}

// checkReach reports whether a patch would change a card of the decks that it applies to.
func (p *planner) checkReach(key value, patch cards.Patch) bool {
	rows := p.Rows
	switch {
	case patch.Seat > 0 && len(rows) > 2:
		key.fault("a league has no fixed seats, so %s cannot name one", key.text())
		return false
	case patch.Seat > 2:
		key.fault("%s: these games have no seat %d", key.text(), patch.Seat)
		return false
	case patch.Seat > 0:
		rows = rows[patch.Seat-1 : patch.Seat]
	}
	for _, row := range rows {
		compiled, err := row.Deck.Compile(p.lib, decks.CompileOptions{AllowMissing: true})
		key.check(err)
		for _, entry := range compiled.Entries {
			compiled.Reserve = append(compiled.Reserve, entry.Card)
		}
		if slices.ContainsFunc(compiled.Reserve, func(c *ir.Card) bool { return p.lib.Original(c.Code) == patch.Code }) {
			return true
		}
	}
	key.fault("%s (%s) is in no deck that %s applies to", p.title(patch.Code), patch.Code, key.text())
	return false
}

// allow adds a value. For a side, a bare number keeps its symbol and its cost.
func (k *knob) allow(lib *cards.Library, text string) error {
	if n, err := strconv.ParseInt(text, 10, 8); err == nil && k.Side > 0 {
		face, _ := ir.ParseFace(k.Now)
		if !face.Symbol.HasValue() || face.Marks&ir.ValueX != 0 {
			return fmt.Errorf("%s is %s, which has no number to change; list whole sides, such as [1R, 2MD]", k.Label, k.Now)
		}
		face.Value = int8(n)
		text = face.String()
	}
	whole := text
	if k.Side > 0 {
		whole = withSide(k.Die, k.Side, text)
	}
	patch, err := lib.ParsePatch(k.Of + "=" + whole)
	if err != nil {
		return err
	}
	if k.Side == 0 {
		_, text, _ = strings.Cut(strings.ReplaceAll(patch.String(), ",", " "), "=")
	}
	if steps := stepsBetween(k.Now, text); steps > 0 && !slices.Contains(k.Values, text) {
		k.Values, k.Steps = append(k.Values, text), append(k.Steps, steps)
	}
	return nil
}

func withSide(die string, side int, face string) string {
	sides := strings.FieldsFunc(die, func(r rune) bool { return r == ' ' || r == ',' })
	sides[side-1] = face
	return strings.Join(sides, ",")
}

// stepsBetween measures a change of a number, or of some sides. A side takes a
// step for each point of its value and of its cost, and one for any other change.
func stepsBetween(from, to string) (steps int) {
	apart := func(a, b int) int { return max(a-b, b-a) }
	if a, err := strconv.Atoi(from); err == nil {
		b, _ := strconv.Atoi(to)
		return apart(a, b)
	}
	others := strings.Fields(to)
	for i, side := range strings.Fields(from) {
		a, _ := ir.ParseFace(side)
		b, _ := ir.ParseFace(others[i])
		if steps += apart(int(a.Value), int(b.Value)) + apart(int(a.Cost), int(b.Cost)); a.Symbol != b.Symbol || a.Marks != b.Marks {
			steps++
		}
	}
	return steps
}
