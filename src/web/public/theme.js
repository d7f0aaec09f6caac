// Runs before the first paint, so that a chosen theme never follows a flash of the device's.
try {
  const { theme } = JSON.parse(localStorage.getItem('recreio-settings'));
  if (theme === 'light' || theme === 'dark') document.documentElement.dataset.theme = theme;
} catch {
  // With no settings, the device decides.
}
