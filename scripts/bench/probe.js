// Loaded into the app's process by the bench, which asks it what it is using.
process.on('message', (question) => {
  if (question === 'memory') globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  process.send?.({ ...process.memoryUsage(), cpu: (user + system) / 1000 });
});
// The bench was interrupted.
process.on('disconnect', () => process.exit());
process.channel?.unref();
