function readCalendar(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** For the questions whose answer changes when a window stays open overnight. */
export const calendar = $state({ today: readCalendar() });

setInterval(() => (calendar.today = readCalendar()), 60_000);
