package cluster

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/testsuite"

	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
	"holotable/experiments"
	"holotable/internal/record"
)

func starters(agent string, pool *experiments.CardPool) *experiments.Matchup {
	m := &experiments.Matchup{Seed: 7, Rules: experiments.Rules{Settings: engine.DefaultSettings()}, Cards: pool}
	spec := must(experiments.ParseAgent(agent))
	for _, name := range []string{"kylo-ren", "rey"} {
		m.Players = append(m.Players, experiments.Player{Deck: must(decks.Load(name, cards.Builtin())), Agent: spec})
	}
	return m
}

// A post carries jobs to a player with no server between, and holds every payload to Temporal's warning size.
type post struct {
	t      *testing.T
	packer *packer
	player *player
	stored map[string][]byte
	stores int
}

func newPost(t *testing.T) *post {
	p := &post{t: t, packer: newPacker(), stored: map[string][]byte{}}
	p.player = newPlayer(1, func(_ context.Context, sent parcel) ([]byte, error) {
		if p.stored[sent.Hash] == nil {
			return nil, missing(sent.Hash)
		}
		return p.stored[sent.Hash], nil
	})
	return p
}

func (p *post) weigh(size int) {
	if size > 256_000 {
		p.t.Errorf("a payload has %d bytes", size)
	}
}

func (p *post) store(_ context.Context, s *shipment) error {
	for _, part := range s.parts {
		p.weigh(len(part))
	}
	p.stored[s.Hash], p.stores = bytes.Join(s.parts, nil), p.stores+1
	return nil
}

func (p *post) deliver(tickets []*ticket, stopping <-chan struct{}) *reply {
	job := must(p.packer.job(tickets))
	p.weigh(len(must(json.Marshal(job.parcel))))
	for {
		packed := must(p.player.play(p.t.Context(), job.parcel, stopping))
		p.weigh(len(packed))
		r := must(unpack[reply](packed))
		if r.Missing == "" {
			return r
		}
		if err := p.packer.supply(p.t.Context(), r.Missing, job, time.Now(), p.store); err != nil {
			p.t.Fatal(err)
		}
	}
}

// requireAsLocal plays some batches through the post, and returns the number of jobs.
func (p *post) requireAsLocal(stopping <-chan struct{}, batches ...experiments.Batch) (jobs int) {
	var b backlog
	for _, each := range batches {
		b.tickets = append(b.tickets, newTicket(p.t.Context(), each))
	}
	all := slices.Clone(b.tickets)
	for tickets := b.cut(1); tickets != nil; tickets = b.cut(1) {
		if jobs++; b.settle(tickets, p.deliver(tickets, stopping)) != nil {
			p.t.Fatal("the reply does not fit the job")
		}
	}
	local := experiments.NewLocal(1)
	for i, t := range all {
		if want := must(local.Play(p.t.Context(), t.Batch)); !closed(t.done) || !reflect.DeepEqual(&t.records, want) {
			p.t.Fatalf("batch %d is not as it is played locally", i)
		}
	}
	return jobs
}

func TestLargeCardsAndExactWeightsTravelOnce(t *testing.T) {
	m := starters("learned@"+write(t, t.TempDir(), "mine.json", fineWeights()), &experiments.CardPool{Scripts: bulkyCards()})
	m.Players[0].Deck.Cards = append(m.Players[0].Deck.Cards, decks.Card{Code: "90001", Grade: 1, Key: 1})
	p := newPost(t)
	jobs := p.requireAsLocal(nil, experiments.Batch{Matchup: m, End: 10, Detailed: true}, experiments.Batch{Matchup: m, First: 10, End: 20})
	if jobs != 2 || p.stores != 2 {
		t.Errorf("%d jobs stored %d parcels, for one pool and one set of weights", jobs, p.stores)
	}
}

func TestAJobOfAnySizeFitsItsPayloads(t *testing.T) {
	m := starters("simple", nil)
	m.Players[0].Deck.Name = bulkyCards()[1].Text
	p := newPost(t)
	if jobs := p.requireAsLocal(nil, experiments.Batch{Matchup: m, End: 3000, Detailed: true}); jobs < 2 || p.stores == 0 {
		t.Errorf("it took %d jobs and %d stored parcels", jobs, p.stores)
	}
}

func TestAStoppingWorkerHandsBackItsGames(t *testing.T) {
	stopping := make(chan struct{})
	close(stopping)
	if jobs := newPost(t).requireAsLocal(stopping, experiments.Batch{Matchup: starters("simple", nil), First: 5, End: 5 + 3*gamesAtOnce, Detailed: true}); jobs != 3 {
		t.Errorf("it took %d jobs, not 3", jobs)
	}
}

func TestJobsTakeFourSecondsAndShrinkAtTheEnd(t *testing.T) {
	m := starters("mcts", nil)
	var b backlog
	for i := range 1000 {
		b.tickets = append(b.tickets, newTicket(t.Context(), experiments.Batch{Matchup: m, First: i, End: i + 1}))
	}
	first := b.cut(4)
	b.learn(first[0].lineup(), 250*time.Millisecond)
	sizes, next := []int{len(first)}, len(first)
	for tickets := b.cut(4); tickets != nil; tickets = b.cut(4) {
		if tickets[0].First != next {
			t.Fatalf("a job starts at game %d, not %d", tickets[0].First, next)
		}
		sizes, next = append(sizes, len(tickets)), next+len(tickets)
	}
	if next != 1000 || sizes[0] != 1 || sizes[1] != 16 || slices.Max(sizes) != 16 || slices.Max(sizes[len(sizes)-4:]) != 1 {
		t.Errorf("the jobs have %v games", sizes)
	}
}

func TestAReplyWithOtherGamesIsRefused(t *testing.T) {
	for _, records := range []experiments.Records{{First: 1}, {Outcomes: make([]record.Outcome, 3)}} {
		asked := newTicket(t.Context(), experiments.Batch{Matchup: starters("simple", nil), End: 2})
		if err := new(backlog).settle([]*ticket{asked}, &reply{Batches: []played{{Records: records}}}); err == nil || closed(asked.done) {
			t.Errorf("games %d to %d were taken for 0 to 1", records.First, records.End()-1)
		}
	}
}

func TestAJobIsTriedFiveTimesAndDroppedIfNobodyStartsIt(t *testing.T) {
	for _, c := range []struct {
		fault    error
		attempts int
		fails    bool
	}{
		{errors.New("out of memory"), 5, true},
		{temporal.NewTimeoutError(enums.TIMEOUT_TYPE_SCHEDULE_TO_START, nil), 1, false},
	} {
		var suite testsuite.WorkflowTestSuite
		suite.SetLogger(silent)
		env, attempts := suite.NewTestWorkflowEnvironment(), 0
		env.RegisterActivityWithOptions(func(parcel) ([]byte, error) {
			attempts++
			return nil, c.fault
		}, activity.RegisterOptions{Name: playActivity})
		env.ExecuteWorkflow(runJob, parcel{})
		if err := env.GetWorkflowError(); attempts != c.attempts || (err != nil) != c.fails {
			t.Errorf("%v: %d attempts, and %v", c.fault, attempts, err)
		}
	}
}
