package cards

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"holotable/engine"
	"holotable/internal/ir"
	"holotable/internal/script"
	"holotable/internal/suggest"
)

// Patch changes one fact of a card, in all its printings.
type Patch struct {
	// Seat counts from 1; 0 means every seat.
	Seat int
	// Code is the card's first printing.
	Code Code

	field, value string
	apply        func(*Facts)
}

const maxPatchValue = 99

var (
	patchPattern = regexp.MustCompile(`^(?:(\d+):)?([^=]+)\.([^.=]+)=(.*)$`)
	patchFields  = []string{"cost", "health", "points", "die"}
)

// ParsePatch reads "[SEAT:]CODE.FIELD=VALUE", where FIELD is cost, health,
// points or die. The sides of a die are separated by spaces or commas.
func (l *Library) ParsePatch(text string) (Patch, error) {
	m := patchPattern.FindStringSubmatch(strings.TrimSpace(text))
	if m == nil {
		return Patch{}, fmt.Errorf("patch %q: write [SEAT:]CODE.FIELD=VALUE, as in 01011.health=12", text)
	}
	p := Patch{field: strings.ToLower(strings.TrimSpace(m[3])), value: strings.TrimSpace(m[4])}
	if m[1] != "" {
		if p.Seat, _ = strconv.Atoi(m[1]); p.Seat < 1 || p.Seat > engine.MaxSeats {
			return Patch{}, fmt.Errorf("patch %q: seats are numbered 1 to %d", text, engine.MaxSeats)
		}
	}
	found, err := l.FindOne(m[2])
	if err == nil {
		p.Code = l.Original(found.Code)
		err = p.read(found)
	}
	if err != nil {
		return Patch{}, fmt.Errorf("patch %q: %w", text, err)
	}
	return p, nil
}

func (p *Patch) read(card *Facts) (err error) {
	var has bool
	switch p.field {
	case "cost":
		var cost int
		cost, err = p.number(0)
		has, p.apply = card.Type.InDeck(), func(f *Facts) { f.Cost, f.CostX = cost, false }
	case "health":
		var health int
		health, err = p.number(1)
		has, p.apply = card.Health > 0, func(f *Facts) { f.Health = health }
	case "points":
		var points []int
		if points, err = script.ParsePoints(p.value); err == nil && len(points) != len(card.Points) {
			err = fmt.Errorf("%s has the points %s; give as many values", card.Title, script.PointsText(card.Points))
		}
		has, p.apply = len(card.Points) > 0, func(f *Facts) { f.Points = points }
	case "die":
		var die *ir.Die
		if die, err = ir.ParseDie(strings.Fields(strings.ReplaceAll(p.value, ",", " "))); err == nil {
			p.value = strings.ReplaceAll(die.String(), " ", ",")
			if strings.Contains(p.value, "X") && !strings.Contains(card.Die.String(), "X") {
				err = fmt.Errorf("%s has no ability that says what X is", card.Title)
			}
		}
		has, p.apply = card.Die != nil, func(f *Facts) { f.Die = die }
	default:
		hint := suggest.Hint(p.field, patchFields)
		if hint == "" {
			hint = "; the fields are " + strings.Join(patchFields, ", ")
		}
		return fmt.Errorf("no field %q%s", p.field, hint)
	}
	if !has {
		return fmt.Errorf("%s (%s) has no %s", card.Title, card.Type, p.field)
	}
	return err
}

func (p *Patch) number(least int) (int, error) {
	n, err := strconv.Atoi(p.value)
	if err != nil || n < least || n > maxPatchValue {
		return 0, fmt.Errorf("the %s must be a whole number from %d to %d", p.field, least, maxPatchValue)
	}
	return n, nil
}

// Field is the fact that the patch changes: cost, health, points or die.
func (p Patch) Field() string { return p.field }

func (p Patch) String() string {
	text := fmt.Sprintf("%s.%s=%s", p.Code, p.field, p.value)
	if p.Seat != 0 {
		return fmt.Sprintf("%d:%s", p.Seat, text)
	}
	return text
}

// Patched is the library with patches applied, for one seat (counting from 1).
// Seat 0 takes only the patches that are for every seat.
func (l *Library) Patched(seat int, patches ...Patch) *Library {
	patches = slices.DeleteFunc(slices.Clone(patches), func(p Patch) bool { return p.Seat != 0 && p.Seat != seat })
	patched := Library{
		declared: l.declared, sets: l.sets, added: l.added,
		patches: slices.Concat(l.patches, patches), sources: make(map[Code]*script.Source, len(l.sources)),
	}
	for _, f := range l.all {
		source := l.sources[f.Code]
		for _, p := range patches {
			if l.Original(f.Code) == p.Code {
				changed := *source
				p.apply(&changed.Facts)
				source = &changed
			}
		}
		patched.sources[f.Code] = source
		patched.all = append(patched.all, &source.Facts)
	}
	return &patched
}

// Repriced reports whether a patch has set a card's points, even to the printed ones.
func (l *Library) Repriced(code Code) bool {
	return slices.ContainsFunc(l.patches, func(p Patch) bool { return p.field == "points" && p.Code == l.Original(code) })
}

// Blank is a card that keeps another's cost and can be discarded, but can never
// be played and has no other trait. What a card adds over its blank is its impact.
func Blank(of *Facts) *engine.Definition {
	blank := &engine.Definition{}
	blank.Code, blank.Title, blank.Type = of.Code, "Blank ("+of.Title+")", of.Type
	blank.Cost, blank.Traits = of.Cost, ir.Traits{Flags: ir.Gray | ir.Neutral}
	blank.Needs = &ir.Expr{Op: ir.Const, Type: ir.Number}
	return blank
}
