package model

import (
	"testing"

	"holotable/cards"
	"holotable/internal/ir"
)

func TestYieldReadsAScript(t *testing.T) {
	resource, shield := perValue[ir.Resource], perValue[ir.Shield]
	for code, want := range map[cards.Code]yield{
		// A resource each time that it is activated.
		"12154": {byRole: [roleCount]int32{earns: resource}, perRound: resource, onDemand: resource},
		// A damage each time that its host is activated.
		"09160": {byRole: [roleCount]int32{hurts: point}, perRound: point},
		// It is discarded to block two damage.
		"02089": {reserve: 2 * shield},
		// Its host has one health less.
		"09161": {arrival: shield},
		// An event does nothing in play.
		"01081": {},
	} {
		card, err := cards.Builtin().Compile(code)
		if err != nil {
			t.Fatal(err)
		}
		if got := yieldOf(card); got != want {
			t.Errorf("%s yields %+v, not %+v", card.Title, got, want)
		}
	}
}
