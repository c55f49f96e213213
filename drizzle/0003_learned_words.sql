CREATE TABLE "learned_words" (
	"guild_id" text NOT NULL,
	"id" text NOT NULL,
	"language" text NOT NULL,
	"theme_id" text NOT NULL,
	"theme_text" text NOT NULL,
	"word" text NOT NULL,
	"accepted" boolean NOT NULL,
	"added_at" bigint NOT NULL,
	CONSTRAINT "learned_words_guild_id_id_pk" PRIMARY KEY("guild_id","id")
);
--> statement-breakpoint
ALTER TABLE "learned_words" ADD CONSTRAINT "learned_words_guild_id_guilds_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."guilds"("id") ON DELETE cascade ON UPDATE no action;