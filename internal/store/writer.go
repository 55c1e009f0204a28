package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"holotable/internal/record"
)

var (
	// ErrBusy is the error for a folder that another process is writing to.
	ErrBusy = errors.New("another process is running in this folder; wait for it, or use another folder")
	// ErrWrite is the error for a write that failed, as on a full disk.
	ErrWrite = errors.New("cannot write")
)

const schema = `
CREATE TABLE IF NOT EXISTS run (
	id      INTEGER PRIMARY KEY CHECK (id = 1),
	plan    TEXT NOT NULL,
	build   TEXT NOT NULL,
	config  TEXT NOT NULL,
	command TEXT NOT NULL,
	started TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS matchups (
	id          INTEGER PRIMARY KEY,
	description TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS batches (
	matchup      INTEGER NOT NULL REFERENCES matchups,
	first        INTEGER NOT NULL,
	past         INTEGER NOT NULL,
	outcomes_crc INTEGER NOT NULL,
	details_crc  INTEGER NOT NULL,
	faults       TEXT NOT NULL,
	outcomes     BLOB NOT NULL,
	details      BLOB NOT NULL,
	PRIMARY KEY (matchup, past)
);`

// Writer is a Store that only this process may add to.
type Writer struct {
	*Store
	lock  *flock.Flock
	begun bool
}

// Acquire takes a folder for writing, and makes it if need be. It leaves any
// run that is there as it is, until Begin.
func Acquire(dir string) (*Writer, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, fmt.Errorf("%w to %s: %w", ErrWrite, dir, err)
	}
	// The system frees the lock when the process ends, however it ends.
	lock := flock.New(filepath.Join(dir, ".lock"), flock.SetPermissions(0o666))
	if locked, err := lock.TryLock(); err != nil {
		return nil, fmt.Errorf("%w to %s: %w", ErrWrite, dir, err)
	} else if !locked {
		return nil, fmt.Errorf("%s: %w", dir, ErrBusy)
	}
	s, err := connect(dir, "rwc")
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	return &Writer{Store: s, lock: lock}, nil
}

// Begin starts the run, or gives the one that is there a new header.
func (w *Writer) Begin(h Header) error {
	// With a write-ahead log, a commit is whole or absent after any crash, without
	// waiting for the disk, and readers don't hold the run up.
	if _, err := w.db.Exec(`PRAGMA page_size = 16384; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL`); err != nil {
		return w.unwritable(err)
	}
	w.begun = true
	return w.commit(func(tx *sql.Tx) error {
		if _, err := tx.Exec(fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = %d; %s`, applicationID, formatVersion, schema)); err != nil {
			return err
		}
		_, err := tx.Exec(`REPLACE INTO run VALUES (1, ?, ?, ?, ?, ?)`, string(h.Plan), string(h.Build), h.Config, h.Command, h.Started)
		return err
	})
}

// Append commits a batch whole. The matchup's description may be nil if an
// earlier batch brought it.
func (w *Writer) Append(matchup int, description json.RawMessage, b *record.Batch) error {
	faults, err := json.Marshal(b.Faults)
	if err != nil {
		return err
	}
	outcomes := record.AppendOutcomes(nil, b.Outcomes)
	return w.commit(func(tx *sql.Tx) error {
		if description != nil {
			if _, err := tx.Exec(`INSERT OR IGNORE INTO matchups VALUES (?, ?)`, matchup, string(description)); err != nil {
				return err
			}
		}
		_, err := tx.Exec(`INSERT INTO batches VALUES (?, ?, ?, ?, ?, ?, ?, ?)`, matchup, b.First, b.End(),
			crc32.ChecksumIEEE(outcomes), crc32.ChecksumIEEE(b.Details), string(faults), outcomes, b.Details)
		return err
	})
}

func (w *Writer) commit(write func(*sql.Tx) error) error {
	tx, err := w.db.Begin()
	if err != nil {
		return w.unwritable(err)
	}
	if err := write(tx); err != nil {
		_ = tx.Rollback() // a full disk has rolled it back already
		return w.unwritable(err)
	}
	return w.unwritable(tx.Commit())
}

func (w *Writer) unwritable(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w to %s: %w; if the disk is full, make room and run again: the games stored so far are kept", ErrWrite, w.path, err)
}

// Close folds the log into the file, so that it stands alone, and frees the folder.
func (w *Writer) Close() error {
	if w.begun {
		// A reader or a full disk can prevent this. The log then stays, and loses nothing.
		_, _ = w.db.Exec(`PRAGMA journal_mode = DELETE`)
	}
	return errors.Join(w.Store.Close(), w.lock.Close())
}
