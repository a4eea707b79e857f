package cli_test

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"keyfall/internal/dev/testenv"
)

func madeUpName(i int) string {
	return fmt.Sprintf([]string{"user:%d:cart", "sess:%016x", "page:%d"}[i%3], i)
}

// madeUpDump has strings in three groups, with idle times, and a TTL on two keys in three.
func madeUpDump(b *testing.B, keys int) (folder string) {
	folder = b.TempDir()
	file, err := os.Create(filepath.Join(folder, "dump.rdb"))
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	out, now := bufio.NewWriter(file), time.Now().UnixMilli()
	_, _ = out.Write(binary.BigEndian.AppendUint32([]byte("REDIS0011\xfe\x00\xfb\x80"), uint32(keys)))
	_, _ = out.Write(binary.BigEndian.AppendUint32([]byte{0x80}, uint32(keys/3*2)))
	for i := range keys {
		if i%3 > 0 {
			_, _ = out.Write(binary.LittleEndian.AppendUint64([]byte{0xfc}, uint64(now+3_600_000+int64(i))))
		}
		name := madeUpName(i)
		fmt.Fprintf(out, "\xf8%c\x00%c%s\x14%020d", i%60, len(name), name, i)
	}
	_, _ = out.WriteString("\xff\x00\x00\x00\x00\x00\x00\x00\x00")
	if err := out.Flush(); err != nil {
		b.Fatal(err)
	}
	return folder
}

// madeUpLog follows a madeUpDump. It reads hot and cold keys, counts, keeps a queue, and writes new keys.
func madeUpLog(b *testing.B, folder string, keys, lines int) (path string) {
	path = filepath.Join(folder, "monitor.log")
	file, err := os.Create(path)
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	info, _ := os.Stat(filepath.Join(folder, "dump.rdb"))
	out, start := bufio.NewWriter(file), info.ModTime().UnixMicro()
	random := rand.New(rand.NewPCG(1, 1))
	popular := rand.NewZipf(random, 1.01, 10, uint64(keys-1))
	for i := range lines {
		at := start + 20*int64(i)
		fmt.Fprintf(out, "%d.%06d [0 10.0.0.1:5000] ", at/1e6, at%1e6)
		switch i % 10 {
		case 0:
			fmt.Fprintf(out, "\"SET\" \"once:%d\" \"%0100d\"\n", i, i)
		case 1:
			fmt.Fprintf(out, "\"SET\" %q \"%020d\" \"EX\" \"3600\"\n", madeUpName(int(popular.Uint64())), i)
		case 2:
			fmt.Fprintf(out, "\"INCR\" \"count:%d\"\n", random.IntN(1000))
		case 3:
			fmt.Fprintln(out, []string{`"LPUSH" "queue" "job"`, `"RPOP" "queue"`}[i/10%2])
		default:
			fmt.Fprintf(out, "\"GET\" %q\n", madeUpName(int(popular.Uint64())))
		}
	}
	if err := out.Flush(); err != nil {
		b.Fatal(err)
	}
	return path
}

func BenchmarkInspectBesideRedisLoading(b *testing.B) {
	folder := madeUpDump(b, 3_000_000)
	for b.Loop() {
		server := testenv.Connect(b, testenv.Redis(b, "--dir", folder))
		loading := 0.0
		info := server.Info(b.Context(), "cpu").Val()
		for _, found := range regexp.MustCompile(`used_cpu_(?:sys|user):([\d.]+)`).FindAllStringSubmatch(info, -1) {
			seconds, _ := strconv.ParseFloat(found[1], 64)
			loading += seconds
		}
		for unit, flags := range map[string][]string{
			"cpu/redis":               nil,
			"cpu-with-forecast/redis": {"--maxmemory", "200mb", "--policy", "allkeys-lru"},
		} {
			inspect := exec.Command(testenv.Binary(b), append([]string{"inspect", filepath.Join(folder, "dump.rdb")}, flags...)...)
			if err := inspect.Run(); err != nil {
				b.Fatal(err)
			}
			b.ReportMetric((inspect.ProcessState.UserTime()+inspect.ProcessState.SystemTime()).Seconds()/loading, unit)
		}
	}
}

func BenchmarkInspectThirtyMillion(b *testing.B) {
	const keys, lines = 30_000_000, 10_000_000
	folder := madeUpDump(b, keys)
	args := []string{"inspect", filepath.Join(folder, "dump.rdb"), "--maxmemory", "2gb"}
	log := madeUpLog(b, folder, keys, lines)
	b.Run("alone", func(b *testing.B) { reportPeak(b, args, "Forecast") })
	b.Run("log", func(b *testing.B) { reportPeak(b, append(args, log), "hit ratio") })
	b.Run("log-and-ttl", func(b *testing.B) { reportPeak(b, append(args, log, "--ttl", "once:*=1h"), "hit ratio") })
}

// reportPeak runs keyfall, whose report must have some words.
func reportPeak(b *testing.B, args []string, words string) {
	for b.Loop() {
		inspect, peak := exec.Command(testenv.Binary(b), args...), 0
		var report strings.Builder
		inspect.Stdout = &report
		if err := inspect.Start(); err != nil {
			b.Fatal(err)
		}
		for ; ; time.Sleep(10 * time.Millisecond) { // A process that has ended has no VmHWM.
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", inspect.Process.Pid))
			found := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)
			if found == nil {
				break
			}
			peak, _ = strconv.Atoi(string(found[1]))
		}
		if err := inspect.Wait(); err != nil || peak == 0 {
			b.Fatalf("the benchmark needs Linux's /proc: %v", err)
		}
		if !strings.Contains(report.String(), words) {
			b.Fatal(report.String())
		}
		b.ReportMetric(float64(peak)/1024, "peak-MB")
	}
}
