package cli_test

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
	"time"

	"keyfall/internal/dev/testenv"
)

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
		name := fmt.Sprintf([]string{"user:%d:cart", "sess:%016x", "page:%d"}[i%3], i)
		fmt.Fprintf(out, "\xf8%c\x00%c%s\x14%020d", i%60, len(name), name, i)
	}
	_, _ = out.WriteString("\xff\x00\x00\x00\x00\x00\x00\x00\x00")
	if err := out.Flush(); err != nil {
		b.Fatal(err)
	}
	return folder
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
	dump := filepath.Join(madeUpDump(b, 30_000_000), "dump.rdb")
	for b.Loop() {
		inspect, peak := exec.Command(testenv.Binary(b), "inspect", dump, "--maxmemory", "2gb"), 0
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
		b.ReportMetric(float64(peak)/1024, "peak-MB")
	}
}
