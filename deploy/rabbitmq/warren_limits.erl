%% The limits on a grader that RabbitMQ has no setting for. Its own limit on queues is for a whole virtual host, so one
%% grader could use it up, and no service could start.
%%
%% This plug-in is an authorisation back end that asks RabbitMQ's own first, and a channel interceptor.
-module(warren_limits).
-behaviour(rabbit_authz_backend).
-behaviour(rabbit_channel_interceptor).

-export([user_login_authorization/2, check_vhost_access/3, check_resource_access/4, check_topic_access/4,
         expiry_timestamp/1]).
-export([description/0, init/1, applies_to/0, intercept/3]).

-rabbit_boot_step({?MODULE, [{description, "limits on each grader"},
                             {mfa, {rabbit_registry, register, [channel_interceptor, <<"warren_limits">>, ?MODULE]}},
                             {requires, rabbit_registry},
                             {enables, recovery}]}).

-define(MAX_QUEUES, 128).
-define(INTERNAL, rabbit_auth_backend_internal).

check_resource_access(User, Resource, Permission, Context) ->
    ?INTERNAL:check_resource_access(User, Resource, Permission, Context) andalso has_room(User, Resource, Permission).

user_login_authorization(Name, Properties) -> ?INTERNAL:user_login_authorization(Name, Properties).
check_vhost_access(User, Host, Data) -> ?INTERNAL:check_vhost_access(User, Host, Data).
check_topic_access(User, Topic, Permission, Context) -> ?INTERNAL:check_topic_access(User, Topic, Permission, Context).
expiry_timestamp(_User) -> never.

%% Only graders have server-named queues. Deleting one takes the same permission as declaring it.
has_room({auth_user, Name, _, _}, {resource, Host, queue, <<"amq.gen-", _/binary>>} = Queue, configure) ->
    Own = [Q || Q <- rabbit_amqqueue:list(Host), maps:get(user, amqqueue:get_options(Q), none) =:= Name],
    length(Own) < ?MAX_QUEUES
        orelse lists:member(Queue, [amqqueue:get_name(Q) || Q <- Own])
        orelse refuse("a user may have ~b queues; use one again, or delete some", [?MAX_QUEUES]);
has_room(_User, _Resource, _Permission) ->
    true.

description() -> [{description, <<"Refuses what would let a grader fill the broker's memory">>}].
init(_Channel) -> none.
applies_to() -> ['tx.select', 'queue.declare'].

%% A transaction's messages wait in memory, where no queue's limit counts them.
intercept({'tx.select'}, _Content, _State) ->
    refuse("transactions are not allowed; use publisher confirms", []);
%% Each priority is a queue of its own inside the broker.
intercept({'queue.declare', _, _, _, _, _, _, _, Arguments} = Method, Content, _State) ->
    lists:keymember(<<"x-max-priority">>, 1, Arguments) andalso refuse("queues with priorities are not allowed", []),
    {Method, Content};
intercept(Method, Content, _State) ->
    {Method, Content}.

refuse(Format, Values) -> rabbit_misc:protocol_error(access_refused, Format, Values).
