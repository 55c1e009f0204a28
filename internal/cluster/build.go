package cluster

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"sync"

	"holotable/agents"
	"holotable/cards"
	"holotable/engine"
	"holotable/experiments"
	"holotable/internal/script"
	"holotable/internal/soak"
)

// A build stands for how a program plays. Only equal builds share a queue of jobs.
type build string

// protocol changes whenever a job or a reply comes to mean something else.
const protocol = 1

// sampleTables is two of each edition and number of players.
const sampleTables = 36

var thisBuild = sync.OnceValue(func() build { return buildWith(cards.Builtin()) })

// buildWith hashes the signature, the weights, every card, and some games of
// random decks, which reach rules that the signature's decks do not.
func buildWith(lib *cards.Library) build {
	h := sha256.New()
	fmt.Fprintln(h, protocol, experiments.Signature(), (*agents.Weights)(nil).Digest())
	for _, card := range lib.All() {
		writeOutline(h, lib.Source(card.Code).Head)
	}
	tables, err := soak.NewTables(lib)
	players, state := make([]agents.Agent, engine.MaxSeats), new(engine.State)
	for i := range players {
		players[i] = &agents.Heuristic{}
	}
	for number := 0; err == nil && number < sampleTables; number++ {
		var match *engine.Match
		if match, err = tables.Match(number); err == nil {
			o := agents.Play(state, match, uint64(number), players[:match.Seats()], nil)
			fmt.Fprintln(h, uint8(o.Winners), o.Rounds, o.Actions, o.Decisions)
		}
	}
	if err != nil {
		panic(fmt.Sprintf("the built-in cards are faulty: %v", err))
	}
	return build(hex.EncodeToString(h.Sum(nil)[:8]))
}

// writeOutline leaves out comments, and the line ends of a checkout on Windows.
func writeOutline(w io.Writer, line *script.Line) {
	fmt.Fprintf(w, "%q{", line.Text)
	for _, inner := range line.Block {
		writeOutline(w, inner)
	}
	fmt.Fprint(w, "}")
}
