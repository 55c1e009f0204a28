package narrate

import (
	"holotable/engine"
	"holotable/internal/ir"
)

// Table is a game as someone who can see every hand would find it.
type Table struct {
	Sides []Side `json:"sides"`
}

// Side is one player's part of the table.
type Side struct {
	Characters []Card `json:"characters,omitempty"`
	Defeated   []Card `json:"defeated,omitempty"`
	// Others are the supports, plots and battlefield that the player controls.
	Others    []Card `json:"others,omitempty"`
	Pool      []Die  `json:"pool,omitempty"`
	Hand      []Card `json:"hand,omitempty"`
	Resources int    `json:"resources"`
	Deck      int    `json:"deck"`
	Discards  int    `json:"discards"`
	Claimed   bool   `json:"claimed,omitempty"`
}

// Card is a card where it lies.
type Card struct {
	Title     string `json:"title"`
	Health    int    `json:"health,omitempty"`
	Damage    int    `json:"damage,omitempty"`
	Shields   int    `json:"shields,omitempty"`
	Resources int    `json:"resources,omitempty"`
	Exhausted bool   `json:"exhausted,omitempty"`
	Attached  []Card `json:"attached,omitempty"`

	Definition *engine.Definition `json:"-"`
	// Entry is left for a page to fill, with the place where it describes the card.
	Entry int `json:"entry,omitempty"`
}

// Die is a die in a pool.
type Die struct {
	Card    string `json:"card"`
	Symbol  string `json:"symbol"`
	Showing string `json:"showing"`
}

func tableOf(v engine.View, defeated engine.CardSet) (t Table) {
	for p := range engine.Seat(v.Match().Seats()) {
		side := Side{
			Resources: v.Resources(p), Deck: v.Count(p, engine.DrawDeck), Discards: v.Count(p, engine.DiscardPile),
			Claimed: v.Claimed().Has(p),
		}
		for c := range v.Cards(p, engine.InPlay).All {
			switch {
			case v.Characters(p).Has(c):
				side.Characters = append(side.Characters, cardInPlay(v, c))
			case v.Host(c) == 0:
				side.Others = append(side.Others, cardInPlay(v, c))
			}
		}
		for c := range v.Cards(p, engine.SetAside).Common(defeated).All {
			side.Defeated = append(side.Defeated, cardOf(v, c))
		}
		for c := range v.Cards(p, engine.Hand).All {
			side.Hand = append(side.Hand, cardOf(v, c))
		}
		for d := range v.Pool(p).All {
			face := v.Face(d)
			side.Pool = append(side.Pool, Die{v.Definition(v.CardOf(d)).Title, face.Symbol.String(), Face(face)})
		}
		t.Sides = append(t.Sides, side)
	}
	return t
}

func cardOf(v engine.View, c engine.Card) Card {
	def := v.Definition(c)
	return Card{Title: def.Title, Definition: def}
}

func cardInPlay(v engine.View, c engine.Card) Card {
	card := cardOf(v, c)
	card.Health, card.Damage, card.Shields = v.Health(c), v.Tokens(c, ir.DamageToken), v.Shields(c)
	card.Resources, card.Exhausted = v.Tokens(c, ir.ResourceToken), v.Exhausted().Has(c)
	for attached := range v.Attachments(c).All {
		card.Attached = append(card.Attached, cardInPlay(v, attached))
	}
	return card
}
