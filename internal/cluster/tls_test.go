//go:build integration && unix

package cluster

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"holotable/internal/cli"
)

const apiKey = "a-key-for-this-test"

// guard stands before a server, which has no TLS of its own, and wants a certificate and the key.
func guard(t *testing.T, s *server) *httptest.Server {
	transport := &http.Transport{Protocols: new(http.Protocols)}
	transport.Protocols.SetUnencryptedHTTP2(true)
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: s.address})
	proxy.Transport, proxy.ErrorLog = transport, log.New(io.Discard, "", 0)
	front := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer "+apiKey {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		proxy.ServeHTTP(w, r)
	}))
	front.EnableHTTP2, front.Config.ErrorLog = true, proxy.ErrorLog
	front.TLS = &tls.Config{ClientAuth: tls.RequireAnyClientCert}
	front.StartTLS()
	t.Cleanup(front.Close)
	return front
}

// The worker has its settings from the environment, and the run from flags.
func testTLS(t *testing.T, r rig) {
	front, dir, match := guard(t, r.server), t.TempDir(), quickMatch(t)
	address := front.Listener.Addr().String()
	cert := write(t, dir, "cert.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: front.Certificate().Raw})))
	key := write(t, dir, "key.pem", string(pem.EncodeToMemory(&pem.Block{
		Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(front.TLS.Certificates[0].PrivateKey)),
	})))
	start(t, []string{
		"TEMPORAL_ADDRESS=" + address, "TEMPORAL_API_KEY=" + apiKey,
		"TEMPORAL_TLS_SERVER_CA_CERT_PATH=" + cert, "TEMPORAL_TLS_CLIENT_CERT_PATH=" + cert, "TEMPORAL_TLS_CLIENT_KEY_PATH=" + key,
	}, "cluster", "worker", "--task-queue", r.queue).says("is ready")
	run := func(args ...string) *process {
		return start(t, nil, "cluster", append([]string{"run", match, "--json", "--address", address, "--task-queue", r.queue,
			"--tls-cert-path", cert, "--tls-key-path", key}, args...)...)
	}
	good, wrongKey, distrustful := run("--tls-ca-path", cert, "--api-key", apiKey, "--out", dir), run("--tls-ca-path", cert, "--api-key=wrong"), run("--api-key", apiKey)

	requireSame(t, good.ends(cli.Done), locally(t, match, "--discard"))
	if page := string(must(os.ReadFile(filepath.Join(dir, "report.html")))); strings.Contains(page, apiKey) || !strings.Contains(page, "cluster run ") {
		t.Error("the report should have the command, without the key")
	}
	wrongKey.ends(cli.Failed)
	wrongKey.says("refuses this machine")
	distrustful.ends(cli.Failed)
	distrustful.says("failed to verify certificate")
}
