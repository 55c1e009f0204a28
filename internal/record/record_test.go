package record

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestTheLayoutIsAsDocumented(t *testing.T) {
	d := Detail{Seats: []Seat{{FirstDefeat: 2, Rounds: []Round{{Taken: 3, Health: 200}}, Cards: []Card{{}, {Drawn: 1, Played: 2}}}}}
	want := []byte{1, 1, 2, 1, 0x82, 0x04, 3, 0xc8, 0x01, 2, 0, 0b1001, 1, 2}
	if got := d.Append(nil); !bytes.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	outcomes := []Outcome{{Winners: 2, Ending: DeckOut, RollOff: 1, Rounds: 7, Actions: 258, Decisions: 5}}
	packed := AppendOutcomes(nil, outcomes)
	if got, err := ReadOutcomes(packed); err != nil || !slices.Equal(got, outcomes) || !bytes.Equal(packed, []byte{2, 2, 1, 7, 2, 1, 0, 0, 5, 0, 0, 0}) {
		t.Errorf("packed as %v, and read as %v, %v", packed, got, err)
	}
}

func TestADetailSurvivesPackingButNotCutting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := Detail{Seats: rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Seat {
			return Seat{
				rapid.Uint16Max(255).Draw(t, "defeat"),
				rapid.SliceOfN(rapid.Make[Round](), 1, 20).Draw(t, "rounds"),
				rapid.SliceOfN(rapid.Make[Card](), 1, 20).Draw(t, "cards"),
			}
		}), 1, maxSeats).Draw(t, "seats")}
		packed := d.Append(nil)
		var got Detail
		if rest, err := got.Read(append(packed, 9)); err != nil || len(rest) != 1 || !reflect.DeepEqual(got, d) {
			t.Fatalf("read %+v, %v", got, err)
		}
		if _, err := got.Read(packed[:rapid.IntRange(0, len(packed)-1).Draw(t, "cut")]); err == nil {
			t.Fatal("read a record that was cut short")
		}
	})
}
