package experiments

import (
	"context"
	"fmt"
	"runtime"
	"sync"

	"holotable/agents"
	"holotable/cards"
	"holotable/engine"
	"holotable/internal/record"
)

// Batch is a range of a matchup's games. It survives a trip through
// encoding/json. Whoever plays it then needs no files but an agent's own
// weights, which can travel beside it: see [AgentSpec.WithWeights].
type Batch struct {
	Matchup *Matchup `json:"matchup"`
	// First and End bound the games' indices. End is not included.
	First int `json:"first"`
	End   int `json:"end"`
	// Detailed asks for each game's tempo and cards, besides its outcome.
	Detailed bool `json:"detailed"`
}

// Records are the records of a batch's games, in index order.
type Records = record.Batch

// Executor plays batches.
type Executor interface {
	// Play plays a whole batch, or fails. It is called from many goroutines.
	Play(ctx context.Context, b Batch) (*Records, error)
	// Workers is how many batches it can play at once.
	Workers() int
}

// Local is the executor that plays on this machine's cores.
type Local struct {
	idle chan *worker

	mutex   sync.Mutex
	pool    *CardPool
	library *cards.Library // of pool
	matches map[*Matchup]*engine.Match
}

// NewLocal makes an executor with some workers, or one for each core if that is 0.
func NewLocal(workers int) *Local {
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	l := &Local{idle: make(chan *worker, workers), library: cards.Builtin(), matches: map[*Matchup]*engine.Match{}}
	for range workers {
		l.idle <- &worker{}
	}
	return l
}

// Workers is how many games it plays at once.
func (l *Local) Workers() int { return cap(l.idle) }

// Play plays a batch on one worker. The matchup must not change afterwards.
func (l *Local) Play(ctx context.Context, b Batch) (*Records, error) {
	match, err := l.compiled(b.Matchup)
	if err != nil {
		return nil, err
	}
	w := <-l.idle
	defer func() { l.idle <- w }()
	return w.play(ctx, match, b)
}

// maxCompiled bounds the memory of a run with very many matchups.
const maxCompiled = 256

func (l *Local) compiled(m *Matchup) (*engine.Match, error) {
	l.mutex.Lock()
	if m.Cards != l.pool {
		library, err := m.Cards.Library()
		if err != nil {
			l.mutex.Unlock()
			return nil, err
		}
		l.pool, l.library = m.Cards, library
	}
	match, library := l.matches[m], l.library
	l.mutex.Unlock()
	if match != nil {
		return match, nil
	}
	match, err := m.compile(library)
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for other := range l.matches {
		if len(l.matches) < maxCompiled {
			break
		}
		delete(l.matches, other)
	}
	l.matches[m] = match
	return match, err
}

// A worker has what one game needs, and uses it again for the next.
type worker struct {
	state    engine.State
	recorder recorder
	specs    [engine.MaxSeats]AgentSpec
	agents   [engine.MaxSeats]agents.Agent
	details  []byte
}

func (w *worker) play(ctx context.Context, match *engine.Match, b Batch) (*Records, error) {
	records := &Records{First: b.First, Outcomes: make([]record.Outcome, 0, b.End-b.First)}
	players, observer := w.seat(match, b)
	w.details = w.details[:0]
	for index := b.First; index < b.End; index++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		outcome, fault := w.playGame(match, b.Matchup.GameSeed(index), players, observer)
		records.Outcomes = append(records.Outcomes, outcome)
		if outcome.Ending == record.Aborted {
			records.Faults = append(records.Faults, record.Fault{Index: index, Text: fault})
			// A panic may have left anything half done.
			*w = worker{details: w.details}
			players, observer = w.seat(match, b)
		}
	}
	records.Details = append(records.Details, w.details...)
	return records, nil
}

// seat readies the agents for a batch, and the recorder if it is wanted.
func (w *worker) seat(match *engine.Match, b Batch) (players []agents.Agent, observer engine.Observer) {
	for i, p := range b.Matchup.Players {
		if w.agents[i] == nil || w.specs[i] != p.Agent {
			w.agents[i], w.specs[i] = p.Agent.New(), p.Agent
		}
		players = append(players, p.Tactics.Bind(w.agents[i]))
	}
	if !b.Detailed {
		return players, nil
	}
	w.recorder.prepare(&w.state, match, b.Matchup.Players)
	for i, agent := range players {
		players[i] = &watchedAgent{agent, &w.recorder}
	}
	return players, &w.recorder
}

func (w *worker) playGame(match *engine.Match, seed uint64, players []agents.Agent, observer engine.Observer) (outcome record.Outcome, fault string) {
	defer func() {
		if cause := recover(); cause != nil {
			outcome, fault = record.Outcome{Ending: record.Aborted}, fmt.Sprintf("panic: %v", cause)
			if observer != nil {
				w.details = new(record.Detail).Append(w.details)
			}
		}
	}()
	if observer != nil {
		w.recorder.start()
	}
	outcome, fault = outcomeOf(agents.Play(&w.state, match, seed, players, observer)), w.state.Fault()
	if observer != nil {
		w.details = w.recorder.finish().Append(w.details)
	}
	return outcome, fault
}
