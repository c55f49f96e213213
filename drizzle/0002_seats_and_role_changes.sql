CREATE TABLE "role_changes" (
	"guild_id" text NOT NULL,
	"user_id" text NOT NULL,
	"role_id" text NOT NULL,
	"held" boolean NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"due_at" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "role_changes_guild_id_user_id_role_id_pk" PRIMARY KEY("guild_id","user_id","role_id")
);
--> statement-breakpoint
ALTER TABLE "role_changes" ADD CONSTRAINT "role_changes_guild_id_guilds_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."guilds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "players" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "running" ADD COLUMN "unreadable" boolean DEFAULT false NOT NULL;--> statement-breakpoint
-- Lists the players of the games under way. A state that can't be read must not stop the migration.
DO $$
DECLARE
	live record;
BEGIN
	FOR live IN SELECT "id", "state" FROM "games" WHERE "id" IN (SELECT "game_id" FROM "running") LOOP
		BEGIN
			UPDATE "games" SET "players" = ARRAY(
				SELECT seat ->> 'id' FROM json_array_elements(live."state"::json -> 'seats') AS seat
				WHERE seat ->> 'computer' IS NULL
			) WHERE "id" = live."id";
		EXCEPTION WHEN data_exception THEN
			NULL;
		END;
	END LOOP;
END $$;
