package cli

import (
	"strings"
	"testing"

	"holotable/experiments"
)

func TestCardsUnplacedForOneReasonShareALine(t *testing.T) {
	var b strings.Builder
	writeUnplaced(&b, []experiments.Unplaced{
		{Name: "Sable, Tutor", Reason: "it is a draft"}, {Name: "Bribe", Reason: "it is yellow"}, {Name: "Duck", Reason: "it is a draft"},
	})
	want := "No host could take any of these 2 (Sable, Tutor; Duck): it is a draft.\nNo host could take Bribe: it is yellow.\n"
	if b.String() != want {
		t.Errorf("got %q, want %q", b.String(), want)
	}
}
