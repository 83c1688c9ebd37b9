// Makes the puzzle of a day off the main thread, and plays it to the end by asking for hints.
//
//     mcs Daily.cs Levelsmith.cs -r:System.Runtime.Serialization
//     LD_LIBRARY_PATH=../../../target/release mono Daily.exe 2027-03-01

using System;
using System.IO;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

// Fields have the names of their JSON keys, and only those that are needed are declared.
public class Recipe { public string game, seed, style; public int count, boxes; }
public class Question { public string[][] levels; public string after; }
public class Level { public string[] board; public string played, next; public int moves, min_moves; public bool solved; }
public class Failure { public string kind, message; }
public class Reply { public Level[] levels; public Failure error; }

public static class Daily
{
    public static void Main(string[] arguments)
    {
        string day = arguments.Length > 0 ? arguments[0] : "2027-03-01";
        var recipe = new Recipe { game = "sokoban", seed = day, count = 1, boxes = 3 };
        using (var patience = new CancellationTokenSource(TimeSpan.FromMinutes(1)))
        {
            // A game would await this, and go on drawing frames.
            Play(Task.Run(() => Ask("generate", recipe, patience.Token)).Result, patience.Token);
        }
    }

    static void Play(Level level, CancellationToken cancellation)
    {
        Func<string, string, Level> askAfter = (operation, moves) =>
            Ask(operation, new Question { levels = new[] { level.board }, after = moves }, cancellation);

        Level game = askAfter("play", "");
        Console.WriteLine(string.Join("\n", game.board));
        while (!game.solved)
        {
            string move = askAfter("hint", game.played).next;
            if (move == null) throw new InvalidOperationException("there is no hint");
            game = askAfter("play", game.played + " " + move);
        }
        Console.WriteLine($"solved in {game.moves} moves, par {level.min_moves}");
    }

    // The first level of the reply. Any JSON library will do.
    static Level Ask(string operation, object request, CancellationToken cancellation)
    {
        var question = new MemoryStream();
        new DataContractJsonSerializer(request.GetType()).WriteObject(question, request);
        string json = Levelsmith.Call(operation, Encoding.UTF8.GetString(question.ToArray()), cancellation);
        var answer = new MemoryStream(Encoding.UTF8.GetBytes(json));
        var reply = (Reply)new DataContractJsonSerializer(typeof(Reply)).ReadObject(answer);
        if (reply.error != null) throw new InvalidOperationException(reply.error.message);
        return reply.levels[0];
    }
}
