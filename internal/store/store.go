// Package store keeps one run in one SQLite file. It knows batches of game
// records, and holds what describes them as opaque JSON. See docs/store.md.
package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver

	"holotable/internal/record"
)

// FileName is the name of the file in a run's folder.
const FileName = "run.sqlite"

const (
	formatVersion = 1
	applicationID = 0x486f6c6f // "Holo"
)

// ErrNoRun is the error for a folder in which no run has begun.
var ErrNoRun = errors.New("there is no run in it")

// Header describes a run.
type Header struct {
	Plan, Build json.RawMessage
	// Config is the text of the experiment file, if there was one.
	Config  string
	Command string
	Started string // RFC 3339
}

// Store reads a run. It is safe for concurrent use.
type Store struct {
	db   *sql.DB
	path string
}

// Open opens the run in a folder, which may still be going on, and changes none of it.
func Open(dir string) (*Store, error) {
	if _, err := os.Stat(filepath.Join(dir, FileName)); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w: it has no %s", dir, ErrNoRun, FileName)
	}
	return connect(dir, "ro")
}

func connect(dir, mode string) (*Store, error) {
	s := &Store{path: filepath.Join(dir, FileName)}
	absolute, err := filepath.Abs(s.path)
	if err != nil {
		return nil, err
	}
	address := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"),
		RawQuery: "mode=" + mode + "&_pragma=busy_timeout(2000)",
	}
	if s.db, err = sql.Open("sqlite", address.String()); err != nil {
		return nil, err
	}
	s.db.SetMaxOpenConns(1)
	return s, nil
}

// Close closes the file.
func (s *Store) Close() error { return s.db.Close() }

func (s *Store) unreadable(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s is damaged or cannot be read: %w", s.path, err)
}

// Header reads the run's description, having checked the file's format.
func (s *Store) Header() (h Header, err error) {
	var application, version, tables int
	if err := s.db.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&application, &version, &tables); err != nil {
		return h, s.unreadable(err)
	}
	switch {
	case application == 0 && tables == 0:
		return h, fmt.Errorf("%s: %w", s.path, ErrNoRun)
	case application != applicationID:
		return h, fmt.Errorf("%s is a database, but not a Holotable run", s.path)
	case version > formatVersion:
		return h, fmt.Errorf("%s has format %d, and this build reads up to %d; use a newer Holotable", s.path, version, formatVersion)
	}
	err = s.db.QueryRow(`SELECT plan, build, config, command, started FROM run`).
		Scan((*[]byte)(&h.Plan), (*[]byte)(&h.Build), &h.Config, &h.Command, &h.Started)
	return h, s.unreadable(err)
}

// Games counts the games stored.
func (s *Store) Games() (n int, err error) {
	err = s.db.QueryRow(`SELECT coalesce(sum(past - first), 0) FROM batches`).Scan(&n)
	return n, s.unreadable(err)
}

// Matchups visits the description of each matchup that has games, by number.
// The visitor must not use the store.
func (s *Store) Matchups(visit func(id int, description json.RawMessage) error) error {
	rows, err := s.db.Query(`SELECT id, description FROM matchups ORDER BY id`)
	if err != nil {
		return s.unreadable(err)
	}
	defer rows.Close()
	for rows.Next() {
		var id int
		var description []byte
		if err := rows.Scan(&id, &description); err != nil {
			return s.unreadable(err)
		}
		if err := visit(id, description); err != nil {
			return s.unreadable(err)
		}
	}
	return s.unreadable(rows.Err())
}

// Outcomes is the matchup's first batch that has a game from an index on,
// without its details. It is nil if there is none.
func (s *Store) Outcomes(matchup, index int) (*record.Batch, error) {
	return s.batch(`x'', 0`, matchup, index)
}

// Batch is Outcomes with the details.
func (s *Store) Batch(matchup, index int) (*record.Batch, error) {
	return s.batch(`details, details_crc`, matchup, index)
}

func (s *Store) batch(detailColumns string, matchup, index int) (*record.Batch, error) {
	var b record.Batch
	var past int
	var outcomes, faults []byte
	var outcomesCRC, detailsCRC uint32
	err := s.db.QueryRow(`SELECT first, past, outcomes, outcomes_crc, faults, `+detailColumns+`
		FROM batches WHERE matchup = ? AND past > ? ORDER BY past LIMIT 1`, matchup, index).
		Scan(&b.First, &past, &outcomes, &outcomesCRC, &faults, &b.Details, &detailsCRC)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	if err == nil {
		b.Outcomes, err = record.ReadOutcomes(outcomes)
	}
	if err == nil {
		err = json.Unmarshal(faults, &b.Faults)
	}
	if err == nil && (b.End() != past || crc32.ChecksumIEEE(outcomes) != outcomesCRC || crc32.ChecksumIEEE(b.Details) != detailsCRC) {
		err = fmt.Errorf("games %d to %d of matchup %d fail their checksum", b.First, past-1, matchup)
	}
	if err != nil {
		return nil, s.unreadable(err)
	}
	return &b, nil
}
