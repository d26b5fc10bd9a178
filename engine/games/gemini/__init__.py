"""The Gemini prologue: playing cards give a crew its past."""
