def pad_sequences(sequences, pad=0):
    if not sequences:
        return []
    width = max(len(tokens) for tokens in sequences)
    rows = []
    for tokens in sequences:
        padding = [pad] * (width - len(tokens))
        row = tokens + padding
        rows.append(row)
    return rows
