"""Notice words about fear, control or violence: by phrases that leave no doubt, and by a small classifier."""
