package carddb

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"regexp"
	"strings"

	"holotable/internal/ir"
	"holotable/internal/script"
)

// A record is a card as the database writes it.
type record struct {
	Code           ir.Code
	Name, Subtitle string
	Set            string `json:"set_code"`
	Position       int
	Type           string `json:"type_code"`
	Affiliation    string `json:"affiliation_code"`
	Color          string `json:"faction_code"`
	Unique         bool   `json:"is_unique"`
	Subtypes       []string
	Cost           *int
	Points         json.RawMessage // a string or a number
	Health         int
	Sides          []string
	Copies         int     `json:"deck_limit"`
	Reprints       ir.Code `json:"reprint_of"`
	Parallel       ir.Code `json:"parallel_die"`
	Text           string
}

var markup = regexp.MustCompile(`</?[a-zA-Z]+>`)

func (r *record) card() (c *Card, err error) {
	if r.Code == "" || strings.TrimSpace(r.Name) == "" || r.Set == "" {
		return nil, errors.New("it needs a code, a name and a set_code")
	}
	c = &Card{Text: html.UnescapeString(markup.ReplaceAllString(r.Text, "")), Facts: ir.Facts{
		Code: r.Code, Title: strings.TrimSpace(r.Name), Subtitle: strings.TrimSpace(r.Subtitle), Set: r.Set, Position: r.Position,
		Health: r.Health, Reprints: r.Reprints, Parallel: r.Parallel, Copies: 1, Draft: true,
	}}
	if err := r.readTraits(c); err != nil {
		return nil, err
	}
	if c.Type.InDeck() {
		// Elsewhere the limit is the site's own, not a rule.
		c.Copies = max(r.Copies, 1)
		if c.CostX = r.Cost == nil; !c.CostX {
			c.Cost = *r.Cost
		}
	}
	if points := strings.TrimSuffix(strings.Trim(string(r.Points), `" `), ".0"); points != "" && points != "null" {
		if c.Points, err = script.ParsePoints(points); err != nil {
			return nil, err
		}
	}
	if len(r.Sides) > 0 {
		c.Die, err = ir.ParseDie(r.Sides)
	}
	return c, err
}

func (r *record) readTraits(c *Card) error {
	for c.Type.String() != r.Type {
		if c.Type++; c.Type > ir.Battlefield {
			return fmt.Errorf("unknown type_code %q", r.Type)
		}
	}
	side, _ := ir.TraitNamed(r.Affiliation)
	color, _ := ir.TraitNamed(r.Color)
	if side.Flags&ir.Affiliations == 0 || color.Flags&ir.Colors == 0 {
		return fmt.Errorf("unknown affiliation_code %q or faction_code %q", r.Affiliation, r.Color)
	}
	c.Traits = side.With(color)
	if r.Unique {
		c.Traits.Flags |= ir.Unique
	}
	for _, word := range r.Subtypes {
		if subtype, _ := ir.TraitNamed(word); subtype.Subtypes != 0 {
			c.Traits = c.Traits.With(subtype)
		} else {
			c.UnknownSubtypes = append(c.UnknownSubtypes, word)
		}
	}
	return nil
}
