-- Every move rewrites a game's state. Kept in the row, it isn't compressed and stored apart each time.
ALTER TABLE "games" SET (toast_tuple_target = 8160);
