package cluster

import (
	"context"
	"fmt"
	"slices"
	"time"

	"holotable/engine"
	"holotable/experiments"
)

const (
	// jobTime is long beside what a job costs the server, and short beside what a lost worker costs a run.
	jobTime = 4 * time.Second
	// shortJob is the least that is cut from a backlog that would not go round the cores.
	shortJob = 250 * time.Millisecond
)

// A ticket is a batch that a run waits for.
type ticket struct {
	experiments.Batch
	ctx context.Context
	// records are its games so far.
	records experiments.Records
	done    chan struct{}
}

func newTicket(ctx context.Context, b experiments.Batch) *ticket {
	return &ticket{Batch: b, ctx: ctx, records: experiments.Records{First: b.First}, done: make(chan struct{})}
}

func (t *ticket) gamesLeft() int { return t.End - t.records.End() }

// size is about how many bytes the records of those games will have.
func (t *ticket) size() int {
	const detailSize = 350
	if t.Detailed {
		return t.gamesLeft() * (outcomeSize + detailSize)
	}
	return t.gamesLeft() * outcomeSize
}

// A lineup is the agents of a game, which decide how long it takes far more than the decks do.
type lineup [engine.MaxSeats]experiments.AgentSpec

func (t *ticket) lineup() (l lineup) {
	for seat, p := range t.Matchup.Players {
		l[seat] = p.Agent.WithWeights(nil)
	}
	return l
}

// A backlog is the batches that are in no job yet. How it cuts them into jobs changes no result.
type backlog struct {
	tickets []*ticket
	// gameTime is how long a game has lately taken.
	gameTime map[lineup]time.Duration
}

// cost is how long a batch will take. Until that is known, it is a job by itself.
func (b *backlog) cost(t *ticket) time.Duration {
	if each, known := b.gameTime[t.lineup()]; known {
		return each * time.Duration(t.gamesLeft())
	}
	return jobTime
}

// cut takes the batches of the next job, if there are any. Jobs get shorter as the
// backlog runs out, so that all the cores end together.
func (b *backlog) cut(cores int) (taken []*ticket) {
	sample, seconds := b.tickets[:min(len(b.tickets), 64)], 0.0
	for _, t := range sample {
		seconds += b.cost(t).Seconds() * float64(len(b.tickets)) / float64(len(sample))
	}
	share := min(seconds/float64(2*cores), jobTime.Seconds())
	want := max(shortJob, time.Duration(share*float64(time.Second)))
	for size := 0; len(b.tickets) > 0 && want > 0; {
		if t := b.tickets[0]; t.ctx.Err() == nil {
			if size += t.size(); size > fullReply && taken != nil {
				break
			}
			taken, want = append(taken, t), want-b.cost(t)
		}
		b.tickets[0], b.tickets = nil, b.tickets[1:]
	}
	return taken
}

// settle hands out the games of a job's reply. The batches that it left unfinished go first in the next.
func (b *backlog) settle(tickets []*ticket, r *reply) error {
	if len(r.Batches) > len(tickets) {
		return fmt.Errorf("a worker was asked for %d batches, and sent %d", len(tickets), len(r.Batches))
	}
	for i, p := range r.Batches {
		t := tickets[i]
		if p.Records.First != t.records.End() || p.Records.End() > t.End {
			return fmt.Errorf("a worker was asked for games %d to %d, and sent %d to %d", t.records.End(), t.End-1, p.Records.First, p.Records.End()-1)
		}
		extend(&t.records, &p.Records)
		b.learn(t.lineup(), p.Took/time.Duration(max(1, len(p.Records.Outcomes))))
	}
	var unfinished []*ticket
	for _, t := range tickets {
		if t.gamesLeft() > 0 {
			unfinished = append(unfinished, t)
		} else {
			close(t.done)
		}
	}
	b.tickets = slices.Insert(b.tickets, 0, unfinished...)
	return nil
}

func (b *backlog) learn(l lineup, gameTime time.Duration) {
	if b.gameTime == nil {
		b.gameTime = map[lineup]time.Duration{}
	}
	if before, known := b.gameTime[l]; known {
		gameTime = before + (gameTime-before)/8
	}
	b.gameTime[l] = gameTime
}
