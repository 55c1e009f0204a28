package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"holotable/agents"
	"holotable/experiments"
)

// A player plays jobs on this machine's cores.
type player struct {
	cores int
	fetch func(context.Context, parcel) ([]byte, error)

	mutex   sync.Mutex // so that a parcel is fetched once
	tables  *lru.Cache[string, *table]
	weights *lru.Cache[string, *agents.Weights]
}

// A table plays with one pool of cards, which it compiles once.
type table struct {
	pool  *experiments.CardPool
	local *experiments.Local
}

func newPlayer(cores int, fetch func(context.Context, parcel) ([]byte, error)) *player {
	p := &player{cores: cores, fetch: fetch}
	// Only a size below 1 is an error.
	p.tables, _ = lru.New[string, *table](8)
	p.weights, _ = lru.New[string, *agents.Weights](256)
	return p
}

// longJob is when a job that was misjudged, or is on a slow machine, hands back the rest of its games.
const longJob = 4 * jobTime

// play answers a job with a packed reply. Once stopping is closed, it starts no more games.
func (p *player) play(ctx context.Context, sent parcel, stopping <-chan struct{}) ([]byte, error) {
	var r reply
	err := p.fill(ctx, &r, sent, stopping)
	if hash, ok := errors.AsType[missing](err); ok {
		r.Missing = string(hash)
	} else if err != nil {
		return nil, err
	}
	return pack(r)
}

func (p *player) fill(ctx context.Context, r *reply, sent parcel, stopping <-chan struct{}) error {
	j, err := open[job](ctx, p, sent)
	if err != nil {
		return err
	}
	matchups, tables := make([]*experiments.Matchup, len(j.Matchups)), make([]*table, len(j.Matchups))
	for i, m := range j.Matchups {
		if matchups[i], tables[i], err = p.assemble(ctx, j, m); err != nil {
			return err
		}
	}
	began, size := time.Now(), 0
	for _, b := range j.Batches {
		r.Batches = append(r.Batches, played{Records: experiments.Records{First: b.First}})
		sofar := &r.Batches[len(r.Batches)-1]
		for first := b.First; first < b.End; first += gamesAtOnce {
			start := time.Now()
			records, err := tables[b.Matchup].local.Play(ctx, experiments.Batch{
				Matchup: matchups[b.Matchup], First: first, End: min(b.End, first+gamesAtOnce), Detailed: b.Detailed,
			})
			if err != nil {
				return err
			}
			extend(&sofar.Records, records)
			sofar.Took += time.Since(start)
			if size += sizeOf(records); size > fullReply || time.Since(began) > longJob || closed(stopping) {
				return nil
			}
		}
	}
	return nil
}

// assemble gives a matchup back its cards and weights.
func (p *player) assemble(ctx context.Context, j *job, sent matchup) (m *experiments.Matchup, t *table, err error) {
	if err := json.Unmarshal(sent.JSON, &m); err != nil {
		return nil, nil, err
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	t, ok := p.tables.Get(sent.Cards)
	if !ok {
		pool, err := open[experiments.CardPool](ctx, p, j.Shared[sent.Cards])
		if err != nil {
			return nil, nil, err
		}
		t = &table{pool, experiments.NewLocal(p.cores)}
		p.tables.Add(sent.Cards, t)
	}
	m.Cards = t.pool
	for seat, hash := range sent.Weights {
		weights, ok := p.weights.Get(hash)
		if !ok && hash != "" {
			if weights, err = open[agents.Weights](ctx, p, j.Shared[hash]); err != nil {
				return nil, nil, err
			}
			p.weights.Add(hash, weights)
		}
		m.Players[seat].Agent = m.Players[seat].Agent.WithWeights(weights)
	}
	return m, t, nil
}

func open[T any](ctx context.Context, p *player, sent parcel) (_ *T, err error) {
	data := sent.Data
	if sent.Parts > 0 {
		if data, err = p.fetch(ctx, sent); err != nil {
			return nil, err
		}
	}
	if hashOf(data) != sent.Hash {
		return nil, fmt.Errorf("the parcel %s is damaged", sent.Hash)
	}
	return unpack[T](data)
}

func sizeOf(r *experiments.Records) int {
	size := len(r.Details) + outcomeSize*len(r.Outcomes)
	for _, f := range r.Faults {
		size += len(f.Text)
	}
	return size
}

func closed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
