"""Train and measure the reader that notices words of suicide or self-harm."""
