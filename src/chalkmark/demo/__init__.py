"""The sample class behind `chalkmark demo`. No other command imports this package."""
