// Loaded into the app's process by the bench, which asks it what it is using.
import { writeFileSync } from 'node:fs';

const peak = () => process.resourceUsage().maxRSS * 1024;

let stall = 0;

// Unlike a wait, the thread's own processor time does not grow with the machine's load.
function watchStalls() {
  let last = process.threadCpuUsage();
  setInterval(() => {
    const { user, system } = process.threadCpuUsage(last);
    stall = Math.max(stall, (user + system) / 1000);
    last = process.threadCpuUsage();
  }, 1).unref();
}

process.on('message', (question) => {
  if (question === 'memory') globalThis.gc?.();
  if (question === 'stalls') watchStalls();
  const { user, system } = process.cpuUsage();
  process.send?.({ ...process.memoryUsage(), cpu: (user + system) / 1000, peak: peak(), stall });
});
// A command is over before it can be asked.
const peakFile = process.env.PARAVENT_PEAK_FILE;
if (peakFile) process.on('exit', () => writeFileSync(peakFile, String(peak())));
// The bench was interrupted.
process.on('disconnect', () => process.exit());
process.channel?.unref();
