import { defineConfig } from '@playwright/test';
import { projects } from './e2e/hosts/choice';

export default defineConfig({
  testDir: 'e2e',
  projects,
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    locale: 'en-GB',
    viewport: { width: 1366, height: 768 },
    actionTimeout: 15_000,
    // With no graphics card, Chromium would emulate one, several times more slowly.
    launchOptions: { executablePath: process.env.PARAVENT_CHROMIUM, args: ['--disable-gpu'] },
  },
});
