package cluster

import (
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"encoding/gob"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"holotable/experiments"
)

// Temporal warns of a payload of 256 KB, and refuses one of 2 MB.
const (
	// partSize is the most of a parcel that is in one payload.
	partSize = 200 << 10
	// maxInlineShared is the most that every job repeats of a run's cards.
	maxInlineShared = 4 << 10
	// A reply ends with the games that take it past fullReply bytes, before compression. They are
	// played gamesAtOnce at a time, and no game's record reaches 64 KiB, so none is over 1.5 MiB.
	fullReply   = 400 << 10
	gamesAtOnce = 16
	outcomeSize = 20 // at most
)

// A parcel is packed data of any size. A small one is in the payload that names
// it. A large one lies on the server in parts, each the input of a note.
type parcel struct {
	Hash  string
	Parts int    `json:",omitempty"`
	Data  []byte `json:",omitempty"`
}

func (p parcel) partID(i int) string { return fmt.Sprintf("holotable-part-%s-%d", p.Hash, i) }

// A shipment is a parcel as its sender knows it.
type shipment struct {
	parcel
	parts  [][]byte
	stored time.Time // when they were last put on the server
}

func ship[T any](value T, maxInline int) (*shipment, error) {
	data, err := pack(value)
	s := &shipment{parcel: parcel{Hash: hashOf(data), Data: data}}
	if len(data) > maxInline {
		s.parts = slices.Collect(slices.Chunk(data, partSize))
		s.Parts, s.Data = len(s.parts), nil
	}
	return s, err
}

func hashOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

// A job is what one core of a worker plays at a go. It travels as a parcel.
type job struct {
	Matchups []matchup
	Batches  []batch
	// Shared has the matchups' cards and weights by hash. A worker keeps them for later jobs.
	Shared map[string]parcel
}

type matchup struct {
	// JSON is the experiments.Matchup without its cards and weights, which the hashes name.
	JSON    []byte
	Cards   string
	Weights []string // by seat; empty for the built-in ones
}

type batch struct {
	Matchup    int // a place in the job's
	First, End int
	Detailed   bool
}

// A reply has the games of a job from its first on. It may stop short, even within a batch.
type reply struct {
	Batches []played
	// Missing is the hash of a parcel that is not on the server, if the worker stopped for that.
	Missing string
}

type played struct {
	Records experiments.Records
	Took    time.Duration
}

func pack[T any](value T) ([]byte, error) {
	var b bytes.Buffer
	w, err := flate.NewWriter(&b, flate.BestSpeed)
	if err != nil {
		return nil, err
	}
	if err := gob.NewEncoder(w).Encode(value); err != nil {
		return nil, err
	}
	err = w.Close()
	return b.Bytes(), err
}

func unpack[T any](data []byte) (*T, error) {
	value := new(T)
	return value, gob.NewDecoder(flate.NewReader(bytes.NewReader(data))).Decode(value)
}

// extend adds the records of the next games.
func extend(r, next *experiments.Records) {
	r.Outcomes = append(r.Outcomes, next.Outcomes...)
	r.Faults = append(r.Faults, next.Faults...)
	r.Details = append(r.Details, next.Details...)
}
